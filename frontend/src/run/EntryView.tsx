import { Brain, Circle, CircleCheck, CircleDot, Info, MessageSquare } from "lucide-react";
import { lazy, memo, Suspense } from "react";
import type { Entry, Part, Run } from "../api/types";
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
  status: Run["status"];
  awaited: boolean;
  foldOf: (key: string, atFirst?: boolean) => FoldState;
};

export const EntryView = memo(({ entry: { body, position }, runId, status, awaited, foldOf }: Props) => {
  const fold = foldOf(`${position}`, body.type === "command");
  switch (body.type) {
    case "prompt":
      return <PromptView prompt={body} whole={fold} addition={foldOf(`${position} added`)} />;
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
      return <ToolView tool={body} status={status} fold={fold} />;
    case "command":
      return <CommandView command={body} status={status} fold={fold} />;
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
});

type PromptProps = { prompt: Part<"prompt">; whole: FoldState; addition: FoldState };

function PromptView({ prompt: { text, added }, whole, addition }: PromptProps) {
  const long = text.length > 600 || text.trim().split("\n").length > 6;
  return (
    <div className={css.block}>
      <div className={css.prompt}>
        {text && (
          <p dir="auto" className={long && !whole.open ? css.clipped : css.plain}>
            {text.trim()}
          </p>
        )}
        {long && <Fold {...whole} icon={MessageSquare} title="The whole prompt" />}
        {added && (
          <Fold {...addition} icon={Info} title="Added by Whileaway">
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
