import { Clock, Copy, Folder, GitBranch, ListOrdered, MousePointerClick, Timer } from "lucide-react";
import { useShortPath } from "../api/app";
import type { Run } from "../api/types";
import { causeOf, durationOf, isLive } from "../lib/runs";
import { useNow } from "../lib/time";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { toast, toastError } from "../ui/Toasts";
import css from "./Run.module.css";

export function Facts({ run }: { run: Run }) {
  const short = useShortPath();
  const now = useNow(isLive(run) ? 1000 : 60_000);
  const { workspace } = run;
  const facts = [
    { name: "Started by", icon: run.cause === "manual" ? MousePointerClick : Clock, value: causeOf(run) },
    { name: "Folder", icon: Folder, value: short(run.folder) || "Playground" },
    { name: "Branch", icon: GitBranch, value: run.branch },
    {
      name: "Step",
      icon: ListOrdered,
      value: run.step_count > 1 && `Step ${run.step + 1} of ${run.step_count}`,
    },
    { name: "Duration", icon: Timer, value: durationOf(run, now) },
  ];
  const copy = (path: string) =>
    navigator.clipboard.writeText(path).then(() => toast("Copied the path"), toastError);
  return (
    <div className={css.facts}>
      {facts
        .filter((fact) => fact.value)
        .map(({ name, icon: Icon, value }) => (
          <span key={name} title={name} className={css.fact}>
            <Icon />
            <span className={text.clip}>{value}</span>
          </span>
        ))}
      {workspace && (
        <Button
          small
          variant="ghost"
          icon={Copy}
          title={short(workspace)}
          className={css.copy}
          onClick={() => copy(workspace)}
        >
          Copy workspace path
        </Button>
      )}
    </div>
  );
}
