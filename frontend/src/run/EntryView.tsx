import { Brain, Circle, CircleCheck, CircleDot, Info } from "lucide-react";
import { lazy, memo, Suspense } from "react";
import type { Entry, Part } from "../api/types";
import { firstLine } from "../lib/words";
import { Ticks } from "../ui/Ticks";
import { CommandView, ToolView } from "./Actions";
import css from "./Entries.module.css";
import { Fold, type FoldState } from "./Fold";
import { RequestView } from "./RequestView";

const Markdown = lazy(() => import("./Markdown"));

type Props = {
  entry: Entry;
  runId: string;
  live: boolean;
  awaited: boolean;
  /** The reader has turned this entry's fold from how it starts. */
  flipped: boolean;
  onFlip: (position: number) => void;
};

export const EntryView = memo(
  ({ entry: { body, position }, runId, live, awaited, flipped, onFlip }: Props) => {
    const fold = { open: flipped, onToggle: () => onFlip(position) };
    switch (body.type) {
      case "prompt":
        return <PromptView prompt={body} fold={fold} />;
      case "text":
        return (
          <div className={css.block}>
            <Suspense fallback={<p className={css.plain}>{body.text}</p>}>
              <Markdown text={body.text} />
            </Suspense>
          </div>
        );
      case "thought":
        return (
          <Fold {...fold} icon={Brain} title={`Thought: ${firstLine(body.text).replaceAll("**", "")}`}>
            <p className={css.thought}>{body.text}</p>
          </Fold>
        );
      case "tool":
        return <ToolView tool={body} live={live} fold={fold} />;
      case "command":
        return <CommandView command={body} live={live} fold={{ ...fold, open: !flipped }} />;
      case "request":
        return <RequestView request={body} runId={runId} awaited={awaited} fold={fold} />;
      case "plan":
        return <PlanView plan={body} />;
      case "note":
        return (
          <p className={css.note}>
            <Info />
            <span>
              <Ticks>{body.text}</Ticks>
            </span>
          </p>
        );
    }
  },
);

function PromptView({ prompt: { text, added }, fold }: { prompt: Part<"prompt">; fold: FoldState }) {
  return (
    <div className={css.block}>
      <div className={css.prompt}>
        {text && <p className={css.plain}>{text}</p>}
        {added && (
          <Fold {...fold} icon={Info} title="Added by Whileaway">
            <p className={css.thought}>{added.trim()}</p>
          </Fold>
        )}
      </div>
    </div>
  );
}

const PLAN_ICONS = { pending: Circle, in_progress: CircleDot, completed: CircleCheck };

function PlanView({ plan }: { plan: Part<"plan"> }) {
  return (
    <div className={css.block}>
      <ul aria-label="Plan" className={css.plan}>
        {plan.items.map(({ text, status }) => {
          const Icon = PLAN_ICONS[status];
          return (
            <li key={text} data-status={status}>
              <Icon role="img" aria-label={status.replace("_", " ")} />
              {text}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
