import { Plus, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { usePreview } from "../../api/automations";
import type { Timing, Trigger } from "../../api/types";
import { useSettled } from "../../lib/hooks";
import { replaced, without } from "../../lib/lists";
import { isNight } from "../../lib/time";
import text from "../../styles/text.module.css";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Field, Line } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import { AwakeOffer } from "./AwakeOffer";
import { Limits } from "./Limits";
import { Preview } from "./Preview";
import css from "./Schedule.module.css";
import { TriggerRow } from "./TriggerRow";
import { KINDS, type Kind, newTrigger, PRESETS } from "./triggers";

export const SCHEDULE_FIELDS = ["triggers", "ends_on", "delay_seconds", "max_runs"];

export function ScheduleField({ automationId, ...field }: FieldProps & { automationId?: string }) {
  const { definition, change } = field;
  const { triggers, ends_on, delay_seconds, max_runs } = definition;
  const [detailed, setDetailed] = useState(
    Boolean(ends_on || max_runs || delay_seconds || triggers.some((trigger) => trigger.timezone)),
  );
  const timing: Timing = JSON.parse(useSettled(JSON.stringify({ triggers, ends_on, delay_seconds }), 200));
  const preview = usePreview(timing, automationId);
  const error = messageAt(field.error, ...SCHEDULE_FIELDS) ? field.error : preview.error;
  const set = (next: Trigger[]) => change({ triggers: next });
  const start = (kind: Kind) => set(kind === "manual" ? [] : [newTrigger(kind)]);
  const blamed = triggers.some((_, index) => messageAt(error, `triggers[${index}]`));

  if (triggers.length === 0) {
    return (
      <Field label="Schedule" error={messageAt(field.error, ...SCHEDULE_FIELDS)}>
        <Line>
          <Select label="Repeat" className={css.kind} value="manual" options={KINDS} onChange={start} />
          <span className={text.quiet}>or</span>
          {PRESETS.map(({ kind, label }) => (
            <Button key={kind} small className={css.preset} onClick={() => start(kind)}>
              {label}
            </Button>
          ))}
        </Line>
        <p className={text.hint}>It runs only when you start it.</p>
      </Field>
    );
  }
  return (
    <Field label="Schedule" error={blamed ? undefined : error?.message}>
      {triggers.map((trigger, index) => (
        <TriggerRow
          key={index}
          trigger={trigger}
          alone={triggers.length === 1}
          detailed={detailed}
          error={messageAt(error, `triggers[${index}]`)}
          onChange={(next) => set(replaced(triggers, index, next))}
          onRemove={() => set(without(triggers, index))}
        />
      ))}
      {detailed && <Limits {...field} />}
      {preview.data && !error && <Preview preview={preview.data} />}
      {!error && preview.data?.next_times.some((time) => isNight(new Date(time))) && <AwakeOffer />}
      <div className={css.links}>
        <Button
          small
          variant="ghost"
          icon={Plus}
          onClick={() => set([...triggers, newTrigger("days", triggers[0])])}
        >
          Add trigger
        </Button>
        <Button
          small
          variant="ghost"
          icon={SlidersHorizontal}
          aria-expanded={detailed}
          onClick={() => setDetailed(!detailed)}
        >
          {detailed ? "Fewer options" : "Zone, start and end"}
        </Button>
      </div>
    </Field>
  );
}
