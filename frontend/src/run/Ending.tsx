import clsx from "clsx";
import { Hourglass } from "lucide-react";
import { useAgentName } from "../api/agents";
import { useSettings, useStatus } from "../api/app";
import { useDetail } from "../api/automations";
import type { Run } from "../api/types";
import { spending } from "../lib/amounts";
import { durationOf, isLive } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { count, dotted } from "../lib/words";
import text from "../styles/text.module.css";
import { Notice } from "../ui/Notice";
import { Spinner } from "../ui/Spinner";
import { lookOf, Status } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import { Ungranted } from "./Grants";
import { NextSteps } from "./NextSteps";
import css from "./Run.module.css";

const UNREPORTED = "The agent replied, but did not say how it went. Read its reply to judge.";
const STALLED = "Stalled: it has been silent for over ten minutes. It may yet go on, or you can cancel it.";

/** What follows the last entry of a chat: how the run stands, and what can be done about it. */
export function Ending({ run, trashed }: { run: Run; trashed: boolean }) {
  const ended = !isLive(run);
  return (
    <>
      {run.note && <Remark tone="info">{run.note}</Remark>}
      {run.status === "queued" && <Queued run={run} />}
      {run.status === "running" && <Working run={run} />}
      {run.status === "running" && run.stalled && <Remark tone="warn">{STALLED}</Remark>}
      {ended && <Outcome run={run} trashed={trashed} />}
      {ended && !trashed && run.ungranted.length > 0 && <Ungranted run={run} />}
      {run.kept_because && <Remark tone="info">{`Its worktree was not tidied. ${run.kept_because}`}</Remark>}
    </>
  );
}

function Remark({ tone, children }: { tone: "info" | "warn"; children: string }) {
  return (
    <Notice tone={tone} className={css.remark}>
      <Ticks>{children}</Ticks>
    </Notice>
  );
}

function useHold(run: Run) {
  const holds = useStatus().data?.holds;
  const card = useDetail(run.automation_id).data?.card;
  // A run has no agent of its own until it starts.
  return run.agent ? holds?.find((hold) => hold.agent === run.agent) : card?.hold;
}

function Queued({ run }: { run: Run }) {
  const [hold, nameOf, now] = [useHold(run), useAgentName(), useNow()];
  const stopped = useSettings().data?.running === false;
  const obstacle = stopped
    ? "Waiting for Running to be turned on"
    : hold && `Waiting for the hold on ${nameOf(hold.agent)} to end (${moment(hold.until, now)})`;
  return (
    <p className={css.working}>
      <Hourglass />
      {(!run.by_user && obstacle) || "Waiting its turn…"}
    </p>
  );
}

function Working({ run }: { run: Run }) {
  const now = useNow(1000);
  // Past its last step it may be answering a reply, days after it started.
  const pastSteps = run.step >= run.step_count;
  return (
    <p className={css.working}>
      <Spinner />
      Working… {dotted(!pastSteps && durationOf(run, now), ...spending(run.cost, run.tokens))}
    </p>
  );
}

function Outcome({ run, trashed }: { run: Run; trashed: boolean }) {
  const [hold, now] = [useHold(run), useNow()];
  const took = durationOf(run, now);
  const remark = run.error ?? (run.status === "unreported" ? UNREPORTED : null);
  return (
    <div className={clsx(css.ending, run.status === "failed" && css.failed)}>
      <Status look={lookOf(run)} />
      <span className={text.quiet}>
        {dotted(
          took && `after ${took}`,
          run.nothing_to_report && !run.review && "nothing to report",
          ...spending(run.cost, run.tokens),
        )}
      </span>
      {remark && (
        <p>
          <Ticks>{remark}</Ticks>
        </p>
      )}
      {run.repeats > 0 && (
        <p className={text.quiet}>The {count(run.repeats, "run")} before it ended the same way.</p>
      )}
      {run.continues_itself && (
        <p className={text.quiet}>
          It continues by itself when the agent is available again{hold && ` (${moment(hold.until, now)})`}.
        </p>
      )}
      {!trashed && <NextSteps run={run} />}
    </div>
  );
}
