import { X } from "lucide-react";
import { useStatus } from "../../api/app";
import type { Trigger } from "../../api/types";
import { IconButton } from "../../ui/Button";
import { Input } from "../../ui/Input";
import { Select } from "../../ui/Select";
import { Suggest } from "../../ui/Suggest";
import { FieldError, Line } from "../Field";
import { DateTime } from "./DateTime";
import { EveryControls, Weekdays } from "./EveryControls";
import css from "./Schedule.module.css";
import { KINDS, kindOf, newTrigger, wallTime } from "./triggers";

const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];

type Props = {
  trigger: Trigger;
  alone: boolean;
  detailed: boolean;
  error?: string;
  onChange: (trigger: Trigger) => void;
  onRemove: () => void;
};

export function TriggerRow({ trigger, alone, detailed, error, onChange, onRemove }: Props) {
  const computerZone = useStatus().data?.timezone;
  const kind = kindOf(trigger);
  return (
    <div className={css.trigger}>
      <Select
        label="Repeat"
        className={css.kind}
        value={kind}
        options={alone ? KINDS : KINDS.filter(({ value }) => value !== "manual")}
        onChange={(next) => (next === "manual" ? onRemove() : onChange(newTrigger(next, trigger)))}
      />
      <div className={css.rule}>
        <Line>
          {trigger.type === "every" && <EveryControls trigger={trigger} onChange={onChange} />}
          {trigger.type === "once" && (
            <>
              on
              <DateTime
                name="Due"
                value={wallTime(trigger.at, trigger.timezone)}
                onChange={(at) => onChange({ ...trigger, at })}
              />
            </>
          )}
          {trigger.type === "cron" && (
            <>
              <Input
                aria-label="Cron"
                aria-invalid={!!error}
                className={css.cron}
                value={trigger.cron}
                onChange={({ target }) => onChange({ ...trigger, cron: target.value })}
              />
              <span className={css.aside}>minute, hour, day, month, weekday</span>
            </>
          )}
        </Line>
        {trigger.type === "every" && (kind === "days" || kind === "weeks") && (
          <Weekdays trigger={trigger} onChange={onChange} />
        )}
        {detailed && trigger.type === "every" && (
          <Line>
            <span className={css.lead}>from</span>
            <DateTime
              name="Start"
              value={wallTime(trigger.start ?? "", trigger.timezone)}
              onChange={(start) => onChange({ ...trigger, start: start || null })}
            />
          </Line>
        )}
        {detailed && (
          <Line>
            <span className={css.lead}>zone</span>
            <Suggest
              label="Time zone"
              className={css.zone}
              placeholder={`Follow this computer (${computerZone})`}
              value={trigger.timezone}
              suggestions={ZONES}
              onChange={(timezone) => onChange({ ...trigger, timezone })}
            />
          </Line>
        )}
        <FieldError message={error} />
      </div>
      {!alone && <IconButton icon={X} label="Remove trigger" onClick={onRemove} />}
    </div>
  );
}
