import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { Definition } from "../../api/types";
import { ACCESS, usesAgent } from "../../lib/definitions";
import { count, dotted } from "../../lib/words";
import text from "../../styles/text.module.css";
import { type FieldProps, messageAt } from "../fields";
import { ACCESS_GROUP } from "./AccessFields";
import css from "./Advanced.module.css";
import { CHECKS } from "./CheckFields";
import { CONTEXT } from "./ContextFields";
import type { Group } from "./group";
import { LIMITS } from "./LimitFields";
import { NOTIFICATIONS } from "./NotifyField";
import { TIMING } from "./TimingFields";
import { WORKSPACE, workspaceOf } from "./WorkspaceFields";

const GROUPS = [WORKSPACE, ACCESS_GROUP, CHECKS, LIMITS, CONTEXT, TIMING, NOTIFICATIONS];

const groupsOf = (definition: Definition) =>
  GROUPS.filter((group) => !group.forAgent || usesAgent(definition));

export const advancedFields = (definition: Definition) => groupsOf(definition).flatMap(({ keys }) => keys);

/** Whether a fold is open. It opens by itself while it holds an error. */
function useFold(error: Error | null, keys: string[]) {
  const [open, setOpen] = useState(false);
  if (!open && messageAt(error, ...keys)) setOpen(true);
  return [open, () => setOpen(!open)] as const;
}

export function Advanced(field: FieldProps) {
  const { definition, error } = field;
  const [open, toggle] = useFold(error, advancedFields(definition));
  return (
    <section className={css.advanced}>
      <button type="button" aria-expanded={open} className={css.toggle} onClick={toggle}>
        <span>
          Advanced <ChevronRight />
        </span>
        {!open && <span className={text.quiet}>{summaryOf(definition)}</span>}
      </button>
      {open && (
        <div className={css.groups}>
          {groupsOf(definition).map((group) => (
            <Fold key={group.name} group={group} {...field} />
          ))}
        </div>
      )}
    </section>
  );
}

function Fold({ group, ...field }: FieldProps & { group: Group }) {
  const [open, toggle] = useFold(field.error, group.keys);
  return (
    <div className={css.group}>
      <button type="button" aria-expanded={open} className={css.head} onClick={toggle}>
        <group.icon />
        <strong>{group.name}</strong>
        <span className={text.clip}>{!open && group.summary(field.definition)}</span>
        <ChevronRight />
      </button>
      {open && (
        <div className={css.fields}>
          <group.Fields {...field} />
        </div>
      )}
    </div>
  );
}

function summaryOf(definition: Definition) {
  const { access, grants } = definition;
  if (!usesAgent(definition)) return workspaceOf(definition);
  return dotted(
    workspaceOf(definition),
    `${ACCESS[access].label} access`,
    grants.length && count(grants.length, "grant"),
  );
}
