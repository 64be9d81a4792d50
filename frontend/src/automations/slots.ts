import type { Upcoming } from "../api/types";
import { MINUTE } from "../lib/time";

const SLOT_MS = 30 * MINUTE;
const SLOTS = 49; // 24 hours, and the part of this half hour that has gone

export type Due = { id: string; name: string; at: number };
export type Slot = { start: Date; due: Due[] };

/** The coming half hours by this computer's clock, each with the automations that are due in it. */
export function slotsOf(upcoming: Upcoming[], now: number): Slot[] {
  const first = new Date(now);
  const origin = first.setMinutes(first.getMinutes() < 30 ? 0 : 30, 0, 0);
  const slots = Array.from(
    { length: SLOTS },
    (_, index): Slot => ({ start: new Date(origin + index * SLOT_MS), due: [] }),
  );
  for (const { automation_id: id, name, times } of upcoming) {
    for (const at of times.map(Date.parse)) {
      const due = slots[Math.floor((at - origin) / SLOT_MS)]?.due;
      if (due && at >= now && due.at(-1)?.id !== id) due.push({ id, name, at });
    }
  }
  for (const { due } of slots) due.sort((a, b) => a.at - b.at);
  return slots;
}
