import { Gauge } from "lucide-react";
import { dollars, tokens } from "../../lib/amounts";
import { dotted } from "../../lib/words";
import { Input } from "../../ui/Input";
import { Field, Line } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import css from "./Advanced.module.css";
import type { Group } from "./group";
import { Duration, Hint } from "./inputs";

const limits = (duration: string) => !["", "none"].includes(duration.trim().toLowerCase());

export const LIMITS: Group = {
  name: "Limits",
  icon: Gauge,
  keys: ["timeout", "idle_timeout", "max_tokens", "max_cost"],
  summary: ({ timeout, idle_timeout, max_tokens, max_cost }) =>
    dotted(
      limits(timeout) && `${timeout} of work`,
      limits(idle_timeout) && `${idle_timeout} of silence`,
      max_tokens && tokens(max_tokens),
      max_cost && dollars(max_cost),
    ) || "None",
  Fields: (field) => (
    <>
      <Field label="Stop after" error={messageAt(field.error, "timeout", "idle_timeout")}>
        <Line>
          <Duration field={field} name="timeout" label="Time limit" /> of work, or
          <Duration field={field} name="idle_timeout" label="Silence limit" /> of silence
        </Line>
        <Hint>Such as 90s, 15m or 2h. Sleep and waiting for you do not count, and the work is kept.</Hint>
      </Field>
      <Field label="Spend at most" error={messageAt(field.error, "max_tokens", "max_cost")}>
        <Line>
          <Cap field={field} name="max_tokens" label="Token limit" /> tokens, or
          <Cap field={field} name="max_cost" label="Cost limit" /> US dollars
        </Line>
        <Hint>For each run, where the agent reports them.</Hint>
      </Field>
    </>
  ),
};

function Cap({ field, name, label }: { field: FieldProps; name: "max_tokens" | "max_cost"; label: string }) {
  return (
    <Input
      type="number"
      step="any"
      aria-label={label}
      aria-invalid={!!messageAt(field.error, name)}
      className={css.short}
      placeholder="No limit"
      value={field.definition[name] ?? ""}
      onChange={({ target }) => field.change({ [name]: target.value ? target.valueAsNumber : null })}
    />
  );
}
