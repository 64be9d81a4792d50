import { ListChecks } from "lucide-react";
import { dotted } from "../../lib/words";
import { Field } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import type { Group } from "./group";
import { Command, Flag, Hint } from "./inputs";

export const CHECKS: Group = {
  name: "Checks",
  icon: ListChecks,
  keys: ["only_if_changed", "skip_while_unreviewed", "gate", "verify"],
  summary: ({ only_if_changed, skip_while_unreviewed, gate, verify }) =>
    dotted(
      only_if_changed && "Needs new commits",
      skip_while_unreviewed && "Skips while changes wait for review",
      gate && `Gate: ${gate}`,
      verify && `Verify: ${verify}`,
    ) || "None before or after a run",
  Fields: CheckFields,
};

function CheckFields(field: FieldProps) {
  const { definition, change, error } = field;
  return (
    <>
      <Field label="Skip a run" error={messageAt(error, "only_if_changed", "skip_while_unreviewed")}>
        <div>
          <Flag field={field} name="only_if_changed">
            If there is no new commit since the last success
          </Flag>
          <Flag field={field} name="skip_while_unreviewed">
            While an earlier run's changes wait for review
          </Flag>
        </div>
      </Field>
      <Field label="Gate" error={messageAt(error, "gate")}>
        <Command
          label="Gate command"
          placeholder="No command"
          value={definition.gate}
          onChange={(gate) => change({ gate })}
        />
        <Hint>Runs first. If it exits non-zero, the run is skipped and no token is spent.</Hint>
      </Field>
      <Field label="Verify" error={messageAt(error, "verify")}>
        <Command
          label="Verify command"
          placeholder="No command"
          value={definition.verify}
          onChange={(verify) => change({ verify })}
        />
        <Hint>Runs last. If it exits non-zero, the run fails, whatever the agent says.</Hint>
      </Field>
    </>
  );
}
