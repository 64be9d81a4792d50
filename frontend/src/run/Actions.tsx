import { Brain, FileText, Globe, type LucideIcon, Pencil, SquareTerminal, Wrench } from "lucide-react";
import type { Part, Run } from "../api/types";
import { LIVE } from "../lib/runs";
import { revealed } from "../lib/words";
import text from "../styles/text.module.css";
import { Spinner } from "../ui/Spinner";
import { Ticks } from "../ui/Ticks";
import css from "./Entries.module.css";
import { Fold, type FoldState } from "./Fold";

const TOOL_ICONS: Record<Part<"tool">["kind"], LucideIcon> = {
  read: FileText,
  edit: Pencil,
  execute: SquareTerminal,
  fetch: Globe,
  think: Brain,
  other: Wrench,
};

type Shared = { status: Run["status"]; fold: FoldState };

export function ToolView({ tool, status, fold }: Shared & { tool: Part<"tool"> }) {
  const unfinished = tool.status === "running";
  const failed = tool.status === "failed" && <span className={css.failure}>failed</span>;
  return (
    <Fold
      {...fold}
      icon={unfinished && status === "running" ? Spinner : TOOL_ICONS[tool.kind]}
      title={<Ticks>{revealed(tool.title)}</Ticks>}
      aside={unfinished && !LIVE.includes(status) ? <span className={css.aside}>stopped</span> : failed}
    >
      {tool.input && <Output diff={tool.kind === "edit"}>{tool.input}</Output>}
      {tool.output && <Output diff={tool.kind === "edit"}>{tool.output}</Output>}
      {!tool.input && !tool.output && <p className={text.hint}>The agent gave no details.</p>}
    </Fold>
  );
}

export function CommandView({
  command: { command, output, exit_code },
  status,
  fold,
}: Shared & { command: Part<"command"> }) {
  const live = status === "running";
  const verdict = exit_code === null ? !live && "stopped" : `exit ${exit_code}`;
  return (
    <Fold
      {...fold}
      icon={exit_code === null && live ? Spinner : SquareTerminal}
      title={<code title={command}>{command}</code>}
      aside={<span className={exit_code ? css.failure : css.aside}>{verdict}</span>}
    >
      {command.trim().includes("\n") && <Output>{command}</Output>}
      {output && <Output fromEnd>{output}</Output>}
    </Fold>
  );
}

const LONGEST_COLOURED = 50_000;

export function Output({ children, diff, fromEnd }: { children: string; diff?: boolean; fromEnd?: boolean }) {
  const coloured = diff && children.length < LONGEST_COLOURED;
  return (
    <div className={fromEnd ? css.tail : css.output}>
      <pre>
        {coloured
          ? children.split(/(?<=\n)/).map((line, index) => (
              <span key={index} data-sign={line[0]}>
                {line}
              </span>
            ))
          : children.trimEnd()}
      </pre>
    </div>
  );
}
