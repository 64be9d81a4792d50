import { GitBranch } from "lucide-react";
import { useFolder } from "../../api/automations";
import type { Definition } from "../../api/types";
import { useSettled } from "../../lib/hooks";
import { count, dotted } from "../../lib/words";
import { Notice } from "../../ui/Notice";
import { Suggest } from "../../ui/Suggest";
import { Field } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import css from "./Advanced.module.css";
import { Furnishings } from "./Furnishings";
import type { Group } from "./group";
import { Flag, Hint } from "./inputs";

export const workspaceOf = ({ worktree, base }: Definition) =>
  worktree ? `New worktree${base && ` from ${base}`}` : `No worktree${base && `, on ${base}`}`;

export const WORKSPACE: Group = {
  name: "Workspace",
  icon: GitBranch,
  keys: ["worktree", "base", "copy", "setup", "per_folder"],
  summary: (definition) => {
    const own = Object.keys(definition.per_folder).length;
    return dotted(
      workspaceOf(definition),
      definition.copy.length && `copies ${definition.copy.join(", ")}`,
      definition.setup && `runs ${definition.setup}`,
      own && `${count(own, "folder")} set apart`,
    );
  },
  Fields: WorkspaceFields,
};

function WorkspaceFields(field: FieldProps) {
  const { definition, change, error } = field;
  const { worktree } = definition;
  const folder = useFolder(useSettled(definition.folders[0]?.trim() ?? "", 600)).data;
  const baseError = messageAt(error, "base");
  return (
    <>
      <Field label="Worktree" error={messageAt(error, "worktree")}>
        <Flag field={field} name="worktree">
          Give each run a new worktree and branch
        </Flag>
        {!worktree && (
          <Notice tone="warn">
            Runs work in the folder itself, where they can collide with your own changes. There is nothing to
            apply or discard afterwards.
          </Notice>
        )}
      </Field>
      <Field label="Base" error={baseError}>
        <Suggest
          label="Base branch"
          className={css.base}
          placeholder={
            worktree ? (folder?.default_branch ?? "The default branch") : "Whatever is checked out"
          }
          value={definition.base}
          suggestions={["HEAD", ...(folder?.branches ?? [])]}
          invalid={!!baseError}
          onChange={(base) => change({ base })}
        />
        <Hint>
          {worktree
            ? "The branch that a run starts from. HEAD is whichever one you have checked out."
            : "Runs use the checkout that holds this branch, or make one. Your folder is never switched."}
        </Hint>
      </Field>
      <Furnishings {...field} />
    </>
  );
}
