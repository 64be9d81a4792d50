import { Input, NumberInput } from "../../ui/Input";
import { type Option, Select } from "../../ui/Select";
import { Checkbox, Line } from "../Field";
import type { FieldProps } from "../fields";
import css from "./Schedule.module.css";
import { dayAfter } from "./triggers";

type End = "never" | "date" | "results";

const ENDS: Option<End>[] = [
  { value: "never", label: "Never ends" },
  { value: "date", label: "Ends on" },
  { value: "results", label: "Ends after" },
];

const LONGEST_DELAY = 119;

export function Limits({ definition: { ends_on, max_runs, delay_seconds }, change }: FieldProps) {
  const choose = (end: End) =>
    change({ ends_on: end === "date" ? dayAfter(30) : null, max_runs: end === "results" ? 10 : null });
  const spread = (on: boolean) =>
    change({ delay_seconds: on ? 1 + Math.floor(Math.random() * LONGEST_DELAY) : 0 });
  return (
    <div className={css.limits}>
      <Line>
        <Select
          label="End"
          className={css.kind}
          value={ends_on ? "date" : max_runs ? "results" : "never"}
          options={ENDS}
          onChange={choose}
        />
        {ends_on && (
          <Input
            type="date"
            aria-label="Last day"
            max="2199-12-31"
            defaultValue={ends_on}
            onChange={({ target }) => target.value && change({ ends_on: target.value })}
          />
        )}
        {ends_on && max_runs && "or after"}
        {max_runs && (
          <>
            <NumberInput
              label="Results"
              min={1}
              max={1e9}
              value={max_runs}
              onChange={(next) => change({ max_runs: next })}
            />
            results <span className={css.aside}>Failures and skips do not count.</span>
          </>
        )}
      </Line>
      <Checkbox checked={delay_seconds > 0} onChange={spread}>
        Spread the load
        <span className={css.aside}>
          {delay_seconds
            ? `Every run starts ${delay_seconds} s late.`
            : "Adds a fixed delay of under two minutes."}
        </span>
      </Checkbox>
    </div>
  );
}
