import { type ReactNode, useState } from "react";
import { useAgents } from "../api/agents";
import { useShortPath, useStatus } from "../api/app";
import type { Automation, Card } from "../api/types";
import { ACCESS, isCommand, stepsOf, textOf, usesAgent } from "../lib/definitions";
import { firstLine } from "../lib/words";
import text from "../styles/text.module.css";
import { Chip } from "../ui/Chips";
import { Grant } from "../ui/Grant";
import { revoke } from "./actions";
import css from "./Setup.module.css";

const FIRST_GRANTS = 6;

export function Setup({ card }: { card: Card }) {
  const { automation } = card;
  const { folders, grants } = automation;
  const short = useShortPath();
  const base = automation.base === "HEAD" ? "the current branch" : automation.base || "the default branch";
  const workspace = automation.worktree ? `in a new worktree from ${base}` : "in the folder itself";
  return (
    <dl className={css.setup}>
      <Row name={automation.steps.length ? "Steps" : "Prompt"}>
        <Steps automation={automation} />
      </Row>
      <Row name="Schedule">{card.schedule}</Row>
      <Row
        name={folders.length > 1 ? "Folders" : "Folder"}
        aside={folders.length ? workspace : "(its own scratch folder)"}
      >
        {folders.map(short).join(", ") || "Playground"}
      </Row>
      {usesAgent(automation) && (
        <>
          <Agent automation={automation} />
          <Row name="Access" aside={automation.on_request === "deny" ? "and denies what has no grant" : ""}>
            {ACCESS[automation.access].label}
          </Row>
          {grants.length > 0 && (
            <Row name="Grants">
              <Grants automation={automation} />
            </Row>
          )}
        </>
      )}
    </dl>
  );
}

function Row({ name, aside, children }: { name: string; aside?: string; children: ReactNode }) {
  return (
    <>
      <dt className={text.quiet}>{name}</dt>
      <dd>
        {children}
        {aside && <span className={text.quiet}> {aside}</span>}
      </dd>
    </>
  );
}

function Grants({ automation }: { automation: Automation }) {
  const [all, setAll] = useState(false);
  const { grants } = automation;
  return (
    <div className={css.grants}>
      {(all ? grants : grants.slice(0, FIRST_GRANTS)).map((grant) => (
        <Chip key={grant} removeLabel={`Revoke ${grant}`} onRemove={() => revoke(automation, grant)}>
          <Grant grant={grant} />
        </Chip>
      ))}
      {grants.length > FIRST_GRANTS && (
        <button type="button" aria-expanded={all} className={css.more} onClick={() => setAll(!all)}>
          {all ? "Show less" : `All ${grants.length} grants`}
        </button>
      )}
    </div>
  );
}

function Agent({ automation: { agent: chosen, model, effort } }: { automation: Automation }) {
  const fallback = useStatus().data?.default_agent;
  const id = chosen || fallback;
  const agent = useAgents().data?.find((known) => known.id === id);
  const modelName = agent?.models.find((choice) => choice.id === model)?.name ?? model;
  const options = [modelName, effort && `${effort} effort`].filter(Boolean).join(", ");
  return (
    <Row name="Agent" aside={options && `with ${options}`}>
      {agent?.name ?? (id || "None installed")}
    </Row>
  );
}

function Steps({ automation }: { automation: Automation }) {
  const [whole, setWhole] = useState(false);
  const steps = stepsOf(automation);
  const short = steps.length === 1 && /^.{0,48}$/.test(steps.map(textOf).join().trim());
  const shown = whole ? steps : steps.slice(0, 1);
  return (
    <div className={whole ? css.whole : css.folded}>
      {shown.map((step, index) => {
        const Tag = isCommand(step) ? "code" : "p";
        return <Tag key={index}>{whole ? textOf(step) : firstLine(textOf(step))}</Tag>;
      })}
      {!short && (
        <button type="button" aria-expanded={whole} className={css.more} onClick={() => setWhole(!whole)}>
          {whole ? "Show less" : steps.length > 1 ? `All ${steps.length} steps` : "Show all"}
        </button>
      )}
    </div>
  );
}
