import type { Run } from "../api/types";

import { duration } from "./time";
import { count, revealed } from "./words";

const CAUSES: Record<Run["cause"], string> = { schedule: "Schedule", manual: "Run now", fix: "Fix this" };

export const LIVE: Run["status"][] = ["queued", "running", "needs_input"];

export const isLive = (run: Run) => LIVE.includes(run.status);

export const isResult = (run: Run) => run.status === "succeeded" || run.status === "unreported";

export const hasAgentChat = (run: Run) => Boolean(run.agent && run.workspace);

export const causeOf = (run: Run) => (run.catch_up ? "Catch-up" : CAUSES[run.cause]);

export const startOf = (run: Run) => run.started_at ?? run.due_at ?? run.created_at;

export const endOf = (run: Run) => run.finished_at ?? run.created_at;

export function durationOf(run: Run, now: number) {
  if (!run.started_at) return null;
  const end = run.finished_at ? Date.parse(run.finished_at) : now;
  return duration((end - Date.parse(run.started_at)) / 1000);
}

/** The one sentence that says how it stands; blank when its status says it all. */
export function gistOf(run: Run) {
  const files = run.change_size?.files;
  const silence = files
    ? `Changed ${count(files, "file")}.`
    : run.nothing_to_report
      ? "Nothing to report."
      : "";
  return run.error ?? (run.request && revealed(run.request.title)) ?? run.summary ?? silence;
}
