import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { useFolder } from "../api/automations";
import type { Definition } from "../api/types";
import { ACCESS, usesAgent } from "../lib/definitions";
import { useSettled } from "../lib/hooks";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import { Notice } from "../ui/Notice";
import { Suggest } from "../ui/Suggest";
import { AccessField, GrantsField } from "./AccessFields";
import css from "./Advanced.module.css";
import { Checkbox, Field } from "./Field";
import { type FieldProps, messageAt } from "./fields";

export const advancedFields = (definition: Definition) => [
  "worktree",
  "base",
  ...(usesAgent(definition) ? ["access", "grants"] : []),
];

export function Advanced(field: FieldProps) {
  const { definition, error } = field;
  const [open, setOpen] = useState(false);
  if (!open && messageAt(error, ...advancedFields(definition))) setOpen(true);
  return (
    <section className={css.advanced}>
      <button type="button" aria-expanded={open} className={css.toggle} onClick={() => setOpen(!open)}>
        <span>
          Advanced <ChevronRight />
        </span>
        {!open && <span className={text.quiet}>{summaryOf(definition)}</span>}
      </button>
      {open && (
        <div>
          <WorkspaceFields {...field} />
          {usesAgent(definition) && <AccessField {...field} />}
          {usesAgent(definition) && <GrantsField {...field} />}
        </div>
      )}
    </section>
  );
}

function summaryOf(definition: Definition) {
  const { worktree, base, access, grants } = definition;
  const workspace = worktree ? `New worktree${base && ` from ${base}`}` : "No worktree";
  if (!usesAgent(definition)) return workspace;

  return [workspace, `${ACCESS[access].label} access`, grants.length && count(grants.length, "grant")]
    .filter(Boolean)
    .join(" · ");
}

function WorkspaceFields({ definition, change, error }: FieldProps) {
  const folder = useFolder(useSettled(definition.folders[0]?.trim() ?? "", 600)).data;
  const baseError = messageAt(error, "base");
  return (
    <>
      <Field label="Worktree" error={messageAt(error, "worktree")}>
        <Checkbox checked={definition.worktree} onChange={(worktree) => change({ worktree })}>
          Give each run a new worktree and branch
        </Checkbox>
        {!definition.worktree && (
          <Notice tone="warn">
            Runs work in the folder itself, where they can collide with your own changes.
          </Notice>
        )}
      </Field>
      <Field label="Base" error={baseError}>
        <Suggest
          label="Base branch"
          className={css.base}
          placeholder={folder?.default_branch ?? "The default branch"}
          value={definition.base}
          suggestions={["HEAD", ...(folder?.branches ?? [])]}
          invalid={!!baseError}
          onChange={(base) => change({ base })}
        />
        <p className={text.hint}>
          The branch that a run starts from. HEAD is whichever one you have checked out.
        </p>
      </Field>
    </>
  );
}
