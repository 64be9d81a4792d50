import { FolderOpen, Plus, X } from "lucide-react";
import { useShortPath } from "../api/app";
import { useFolder, useRecentFolders } from "../api/automations";
import { pickFolder } from "../api/events";
import { useLatest, useSettled } from "../lib/hooks";
import { replaced, without } from "../lib/lists";
import text from "../styles/text.module.css";
import { Button, IconButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Suggest } from "../ui/Suggest";
import { Ticks } from "../ui/Ticks";
import { toastError } from "../ui/Toasts";
import { Field, FieldError, Line } from "./Field";
import css from "./Field.module.css";
import { type FieldProps, messageAt } from "./fields";

export function FoldersField({ definition, change, error }: FieldProps) {
  const short = useShortPath();
  const rows = definition.folders.length ? definition.folders : [""];
  const recent = (useRecentFolders().data ?? []).map(short).filter((path) => !rows.map(short).includes(path));
  const blamed = rows.findIndex((_, index) => messageAt(error, `folders[${index}]`));
  const put = (index: number, path: string) => change({ folders: replaced(rows, index, path) });
  const putLater = useLatest(put);
  const choose = (index: number) =>
    pickFolder().then((path) => path && putLater.current(index, short(path)), toastError);

  return (
    <Field label={rows.length > 1 ? "Folders" : "Folder"}>
      {rows.map((path, index) => (
        <Row
          key={index}
          path={path}
          recent={recent}
          worktree={definition.worktree}
          error={index === Math.max(blamed, 0) ? messageAt(error, "folders") : undefined}
          onChange={(next) => put(index, next)}
          onChoose={() => choose(index)}
          onAdd={path && index === rows.length - 1 ? () => change({ folders: [...rows, ""] }) : undefined}
          onRemove={rows.length > 1 ? () => change({ folders: without(rows, index) }) : undefined}
        />
      ))}
      {!rows.some(Boolean) && (
        <p className={text.hint}>With no folder it works in its playground, a scratch folder of its own.</p>
      )}
      {rows.length > 1 && <p className={text.hint}>Each folder gets a run of its own.</p>}
    </Field>
  );
}

type RowProps = {
  path: string;
  recent: string[];
  worktree: boolean;
  error?: string;
  onChange: (path: string) => void;
  onChoose: () => void;
  onAdd?: () => void;
  onRemove?: () => void;
};

function Row({ path, recent, worktree, error, onChange, onChoose, onAdd, onRemove }: RowProps) {
  const settled = useSettled(path.trim(), 600);
  const problem = useFolder(settled).data?.problem;
  return (
    <>
      <Line>
        <Suggest
          label="Folder path"
          placeholder={recent.length ? "Type a path, or pick a recent one" : "Type a path, or choose one"}
          className={css.grow}
          value={path}
          suggestions={recent}
          invalid={!!error}
          onChange={onChange}
        />
        <Button icon={FolderOpen} onClick={onChoose}>
          Choose…
        </Button>
        {onAdd && <IconButton icon={Plus} label="Add folder" onClick={onAdd} />}
        {onRemove && <IconButton icon={X} label="Remove folder" onClick={onRemove} />}
      </Line>
      <FieldError message={error} />
      {problem && worktree && !error && settled === path.trim() && (
        <Notice tone="warn">
          <Ticks>{problem}</Ticks>
        </Notice>
      )}
    </>
  );
}
