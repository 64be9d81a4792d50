import { Plus, X } from "lucide-react";
import type { Every } from "../../api/types";
import { replaced, without } from "../../lib/lists";
import { IconButton } from "../../ui/Button";
import { Input, NumberInput } from "../../ui/Input";
import { Select } from "../../ui/Select";
import { Line } from "../Field";
import css from "./Schedule.module.css";

const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const MONTH_DAYS = [
  ...Array.from({ length: 31 }, (_, index) => ({ value: `${index + 1}`, label: `day ${index + 1}` })),
  { value: "last", label: "the last day" },
];

type Props = { trigger: Every; onChange: (trigger: Every) => void };

export function EveryControls({ trigger, onChange }: Props) {
  const { unit, interval } = trigger;
  return (
    <>
      {unit !== "weekdays" && (
        <>
          <span className={css.lead}>every</span>
          <NumberInput
            label="Interval"
            min={1}
            max={1000}
            value={interval}
            onChange={(next) => onChange({ ...trigger, interval: next })}
          />
          <span>{interval === 1 ? unit.slice(0, -1) : unit}</span>
        </>
      )}
      {unit === "hours" && (
        <>
          <span className={css.joined}>at minute</span>
          <NumberInput
            label="Minute"
            min={0}
            max={59}
            value={trigger.minute ?? 0}
            onChange={(minute) => onChange({ ...trigger, minute })}
          />
        </>
      )}
      {unit === "months" && (
        <>
          <span className={css.joined}>on</span>
          <Select
            label="Day of the month"
            value={String(trigger.day ?? 1)}
            options={MONTH_DAYS}
            onChange={(day) => onChange({ ...trigger, day: day === "last" ? day : Number(day) })}
          />
        </>
      )}
      {unit !== "minutes" && unit !== "hours" && <Times trigger={trigger} onChange={onChange} />}
    </>
  );
}

function Times({ trigger, onChange }: Props) {
  const { times, unit } = trigger;
  const set = (next: string[]) => onChange({ ...trigger, times: next });
  const hourAfter = (Number.parseInt(times.at(-1) ?? "", 10) + 1) % 24 || 0;
  return (
    <>
      <span className={unit === "days" || unit === "weeks" ? css.joined : undefined}>at</span>
      {times.map((time, index) => (
        <span key={index} className={css.time}>
          <Input
            aria-label="Time"
            placeholder="09:00"
            value={time}
            onChange={({ target }) => set(replaced(times, index, target.value))}
          />
          {times.length > 1 && (
            <button type="button" aria-label={`Remove ${time}`} onClick={() => set(without(times, index))}>
              <X />
            </button>
          )}
        </span>
      ))}
      <IconButton
        small
        icon={Plus}
        label="Add time"
        onClick={() => set([...times, `${String(hourAfter).padStart(2, "0")}:00`])}
      />
    </>
  );
}

export function Weekdays({ trigger, onChange }: Props) {
  // For the unit `days`, no weekdays means all of them.
  const chosen = trigger.weekdays.length ? trigger.weekdays : WEEK;
  const toggle = (day: (typeof WEEK)[number]) => {
    const weekdays = WEEK.filter((other) => chosen.includes(other) !== (other === day));
    if (weekdays.length) onChange({ ...trigger, weekdays });
  };
  return (
    <Line>
      <span className={css.lead}>on</span>
      <span className={css.week}>
        {WEEK.map((day) => (
          <button key={day} type="button" aria-pressed={chosen.includes(day)} onClick={() => toggle(day)}>
            {day.charAt(0).toUpperCase() + day.slice(1)}
          </button>
        ))}
      </span>
    </Line>
  );
}
