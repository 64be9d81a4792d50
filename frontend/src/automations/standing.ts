import { FolderX } from "lucide-react";
import type { Card } from "../api/types";
import { stepsOf, textOf } from "../lib/definitions";
import { until } from "../lib/time";
import { matches } from "../lib/words";
import { type Look, lookOf, NEEDS_SETUP, NEVER_RUN } from "../ui/Status";

export type Filter = { query: string; state: "all" | "enabled" | "disabled"; folder: string };

export const NO_FILTER: Filter = { query: "", state: "all", folder: "" };

const FOLDER_MISSING: Look = { label: "Folder missing", icon: FolderX, tone: "bad" };

/** Its agent's hold, if that keeps a run of its own waiting. */
export function holdOf({ hold, automation: { next_due_at: next }, live_run, last_run }: Card) {
  if (!hold) return null;
  const dueSooner = next && Date.parse(next) < Date.parse(hold.until);
  const queued = live_run?.status === "queued" && !live_run.by_user;
  return dueSooner || queued || last_run?.continues_itself ? hold : null;
}

export function lookOfCard(card: Card) {
  if (card.live_run) return lookOf(card.live_run);
  if (card.needs_setup) return NEEDS_SETUP;
  if (card.last_run?.reason === "folder_missing") return FOLDER_MISSING;
  return card.last_run ? lookOf(card.last_run) : NEVER_RUN;
}

/** Why it has no next run, or null if it has one or is manual. */
export function restOf(card: Card, running: boolean, now: number) {
  if (card.paused_until) return `Paused ${until(card.paused_until, now)}`;
  if (!card.automation.enabled) return "Paused";
  if (card.ended) return "Ended";
  return card.automation.next_due_at && !running ? "Running is off" : null;
}

export function passes(card: Card, { query, state, folder }: Filter, short: (path: string) => string) {
  const { automation } = card;
  const folders = automation.folders.map(short); // one folder may be saved both with and without `~`
  if (state !== "all" && automation.enabled !== (state === "enabled")) return false;
  if (folder && !folders.includes(folder)) return false;
  return matches(
    query,
    automation.name,
    ...stepsOf(automation).map(textOf),
    ...folders,
    lookOfCard(card).label,
    card.last_run ? lookOf(card.last_run).label : "",
    automation.enabled ? "enabled" : "disabled paused",
  );
}
