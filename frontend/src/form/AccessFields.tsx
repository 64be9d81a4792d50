import { X } from "lucide-react";
import { useState } from "react";
import type { Access } from "../api/types";
import { ACCESS } from "../lib/definitions";
import { without } from "../lib/lists";
import text from "../styles/text.module.css";
import { Ticks } from "../ui/Ticks";
import css from "./Advanced.module.css";
import { Field } from "./Field";
import { type FieldProps, messageAt } from "./fields";

export function AccessField({ definition, change, error }: FieldProps) {
  return (
    <Field label="Access" error={messageAt(error, "access")}>
      <div className={css.levels}>
        {(Object.keys(ACCESS) as Access[]).map((access) => (
          <label key={access} className={css.level}>
            <input
              type="radio"
              name="access"
              checked={definition.access === access}
              onChange={() => change({ access })}
            />
            <strong>{ACCESS[access].label}</strong>
            <span>{ACCESS[access].meaning}</span>
          </label>
        ))}
      </div>
    </Field>
  );
}

export function GrantsField({ definition: { grants }, change, error }: FieldProps) {
  const [typed, setTyped] = useState("");
  const message = messageAt(error, "grants");
  const add = () => {
    if (typed.trim()) change({ grants: [...new Set([...grants, typed.trim()])] });
    setTyped("");
  };
  return (
    <Field label="Grants" error={message}>
      <div className={css.grants}>
        {grants.map((grant, index) => (
          <span key={grant} className={css.grant}>
            <code>{grant}</code>
            <button
              type="button"
              aria-label={`Revoke ${grant}`}
              onClick={() => change({ grants: without(grants, index) })}
            >
              <X />
            </button>
          </span>
        ))}
        <input
          aria-label="Add a grant"
          aria-invalid={!!message}
          spellCheck={false}
          placeholder="Add a command…"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.nativeEvent.isComposing && add()}
          onBlur={add}
        />
      </div>
      <p className={text.hint}>
        <Ticks>What the agent may run without asking. `git log` also covers `git log -5`.</Ticks>
      </p>
    </Field>
  );
}
