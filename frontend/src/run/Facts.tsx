import { Clock, Folder, GitBranch, History, ListOrdered, MousePointerClick } from "lucide-react";
import { useShortPath } from "../api/app";
import type { Run } from "../api/types";
import { causeOf, isResult } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import text from "../styles/text.module.css";
import css from "./Run.module.css";

export function Facts({ run }: { run: Run }) {
  const short = useShortPath();
  const now = useNow();
  const atStep = run.step_count > 1 && run.step < run.step_count && run.started_at && !isResult(run);
  const facts = [
    { name: "Step", icon: ListOrdered, value: atStep && `Step ${run.step + 1} of ${run.step_count}` },
    {
      name: "Missed while Whileaway was closed or asleep",
      icon: History,
      value: run.catch_up && run.due_at && `Catch-up, due ${moment(run.due_at, now)}`,
    },
    { name: "Folder", icon: Folder, value: short(run.folder) || "Playground" },
    {
      name: "Started by",
      icon: run.cause === "schedule" ? Clock : MousePointerClick,
      value: !run.catch_up && causeOf(run),
    },
    { name: "Branch", icon: GitBranch, value: run.branch },
  ];
  return (
    <div className={css.facts}>
      {facts
        .filter((fact) => fact.value)
        .map(({ name, icon: Icon, value }) => (
          <span key={name} title={`${name}: ${value}`} className={css.fact}>
            <Icon />
            <span className={text.clip}>{value}</span>
          </span>
        ))}
    </div>
  );
}
