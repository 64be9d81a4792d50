import { ShieldCheck } from "lucide-react";
import { useSettings } from "../../api/app";
import type { Access, Definition } from "../../api/types";
import { ACCESS } from "../../lib/definitions";
import { without } from "../../lib/lists";
import { count, dotted } from "../../lib/words";
import { Chip, ChipInput } from "../../ui/Chips";
import { Grant } from "../../ui/Grant";
import { Notice } from "../../ui/Notice";
import { Segments } from "../../ui/Segments";
import type { Option } from "../../ui/Select";
import { Ticks } from "../../ui/Ticks";
import { Field, Line } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import css from "./Advanced.module.css";
import type { Group } from "./group";
import { Hint } from "./inputs";

const ON_REQUEST: Option<Definition["on_request"]>[] = [
  { value: "wait", label: "Wait for me" },
  { value: "deny", label: "Deny and go on" },
];

export const ACCESS_GROUP: Group = {
  name: "Access",
  icon: ShieldCheck,
  keys: ["access", "grants", "on_request"],
  forAgent: true,
  summary: ({ access, grants, on_request }) =>
    access === "full"
      ? "Full · never asks"
      : dotted(
          ACCESS[access].label,
          grants.length && count(grants.length, "grant"),
          on_request === "wait" ? "waits for your approval" : "denies what has no grant",
        ),
  Fields: (field) => (
    <>
      <Level {...field} />
      <Grants {...field} />
      <Field label="If it asks" error={messageAt(field.error, "on_request")}>
        <Line>
          <Segments
            label="Answer to a request"
            value={field.definition.on_request}
            options={ON_REQUEST}
            onChange={(on_request) => field.change({ on_request })}
          />
          {field.definition.on_request === "deny" && (
            <Hint>The run lists what was denied, for you to grant.</Hint>
          )}
        </Line>
      </Field>
    </>
  ),
};

function Level({ definition, change, error }: FieldProps) {
  const fullAllowed = useSettings().data?.allow_full_access ?? true;
  return (
    <Field label="Level" error={messageAt(error, "access")}>
      <div className={css.levels}>
        {(Object.keys(ACCESS) as Access[]).map((access) => {
          const forbidden = access === "full" && !fullAllowed;
          return (
            <label key={access} className={css.level}>
              <input
                type="radio"
                name="access"
                disabled={forbidden}
                checked={definition.access === access}
                onChange={() => change({ access })}
              />
              <strong>{ACCESS[access].label}</strong>
              <span>{forbidden ? "Turned off in Settings." : ACCESS[access].meaning}</span>
            </label>
          );
        })}
      </div>
      {definition.access === "full" && fullAllowed && (
        <Notice tone="warn">
          With nobody watching, it can use your files, logins and network, outside its workspace too. Text
          that it reads can mislead it.
        </Notice>
      )}
    </Field>
  );
}

function Grants({ definition: { grants }, change, error }: FieldProps) {
  const message = messageAt(error, "grants");
  return (
    <Field label="Grants" error={message}>
      <ChipInput
        label="Add a grant"
        placeholder="Add a command…"
        invalid={!!message}
        onAdd={(grant) => change({ grants: [...new Set([...grants, grant])] })}
      >
        {grants.map((grant, index) => (
          <Chip
            key={grant}
            removeLabel={`Revoke ${grant}`}
            onRemove={() => change({ grants: without(grants, index) })}
          >
            <Grant grant={grant} />
          </Chip>
        ))}
      </ChipInput>
      <Hint>
        <Ticks>What the agent may run without asking. `git log` also covers `git log -5`.</Ticks>
      </Hint>
    </Field>
  );
}
