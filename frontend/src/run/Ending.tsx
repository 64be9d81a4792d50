import clsx from "clsx";
import type { Run } from "../api/types";
import { durationOf } from "../lib/runs";
import text from "../styles/text.module.css";
import { Spinner } from "../ui/Spinner";
import { lookOf, Status } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import css from "./Run.module.css";

const UNREPORTED = "The agent replied, but did not say how it went. Read its reply to judge.";

export function Ending({ run }: { run: Run }) {
  if (run.status === "needs_input") return null;
  if (run.status === "queued" || run.status === "running") {
    return (
      <p className={css.working}>
        <Spinner />
        {run.status === "queued" ? "Waiting its turn…" : "Working…"}
      </p>
    );
  }
  const took = durationOf(run, Date.now());
  const remark = run.error ?? (run.status === "unreported" ? UNREPORTED : null);
  return (
    <div className={clsx(css.ending, run.status === "failed" && css.failed)}>
      <Status look={lookOf(run)} />
      <span className={text.quiet}>
        {took && `after ${took}`}
        {run.nothing_to_report && ", with nothing to report"}
      </span>
      {remark && (
        <p>
          <Ticks>{remark}</Ticks>
        </p>
      )}
    </div>
  );
}
