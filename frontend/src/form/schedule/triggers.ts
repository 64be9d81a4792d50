import type { Every, Trigger } from "../../api/types";
import type { Option } from "../../ui/Select";

export type Kind = "manual" | "once" | Every["unit"] | "cron";

export const KINDS: Option<Kind>[] = [
  { value: "manual", label: "Manual" },
  { value: "once", label: "Once" },
  { value: "minutes", label: "Minutes" },
  { value: "hours", label: "Hours" },
  { value: "days", label: "Days" },
  { value: "weekdays", label: "Weekdays" },
  { value: "weeks", label: "Weeks" },
  { value: "months", label: "Months" },
  { value: "cron", label: "Cron" },
];

/** Each preset is what its kind starts as. */
export const PRESETS = [
  { kind: "hours", label: "Hourly" },
  { kind: "days", label: "Daily at 9" },
  { kind: "weekdays", label: "Weekdays at 9" },
] as const;

export const kindOf = (trigger: Trigger): Kind => (trigger.type === "every" ? trigger.unit : trigger.type);

/** A trigger of this kind, keeping the zone and the times of the one that it replaces. */
export function newTrigger(kind: Exclude<Kind, "manual">, old?: Trigger): Trigger {
  const timezone = old?.timezone ?? "";
  if (kind === "cron") return { type: "cron", timezone, cron: "0 9 * * 1-5" };
  if (kind === "once") return { type: "once", timezone, at: `${dayAfter(1)}T09:00:00` };
  const times = old?.type === "every" && old.times.length ? old.times : ["09:00"];
  return {
    type: "every",
    timezone,
    unit: kind,
    interval: kind === "minutes" ? 30 : 1,
    start: null,
    minute: kind === "hours" ? 0 : null,
    times: kind === "minutes" || kind === "hours" ? [] : times,
    weekdays: kind === "weeks" ? ["mon"] : [],
    day: kind === "months" ? 1 : null,
  };
}

// Swedish writes dates and times as ISO 8601 does.
const ISO_LOCALE = "sv-SE";

export const dayAfter = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString(ISO_LOCALE);

/** What a clock in the zone shows at that time. One with no offset is a wall time already. */
export function wallTime(iso: string, zone: string) {
  if (!/T.*(Z|[+-]\d\d:\d\d)$/.test(iso)) return iso;
  try {
    return new Date(iso).toLocaleString(ISO_LOCALE, { timeZone: zone || undefined }).replace(" ", "T");
  } catch {
    return iso.slice(0, 19); // the zone is still being typed, and the preview says so
  }
}
