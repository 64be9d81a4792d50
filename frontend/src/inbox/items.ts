import type { Run } from "../api/types";
import { isResult } from "../lib/runs";

export const GROUPS = ["Needs input", "Failures", "Results"] as const;

export type Item = { run: Run; group: number };

export const itemOf = (run: Run): Item => ({
  run,
  group:
    run.status === "needs_input"
      ? 0
      : isResult(run) || run.status === "running" || run.status === "queued"
        ? 2
        : 1,
});

/** The inbox, with the selected run where it was when it was selected, whatever has become of it since. */
export function arrange(inbox: Run[], selected: Item | undefined) {
  const items = inbox.map(itemOf);
  if (!selected) return items;
  const { run, group } = selected;
  if (items.some((item) => item.run.id === run.id && item.group === group)) return items;
  const others = items.filter((item) => item.run.id !== run.id);
  const isAbove = (item: Item) =>
    item.group === group ? Date.parse(item.run.created_at) > Date.parse(run.created_at) : item.group < group;
  return [...others.filter(isAbove), selected, ...others.filter((item) => !isAbove(item))];
}
