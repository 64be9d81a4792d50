import { Code, Copy, Ellipsis, FolderOpen, SquareTerminal, Trash2 } from "lucide-react";
import { fieldOf } from "../api/client";
import { type Opener, openWorkspace } from "../api/review";
import { deleteRun } from "../api/runs";
import type { Run } from "../api/types";
import { isLive } from "../lib/runs";
import { IconButton } from "../ui/Button";
import { askFirst } from "../ui/Confirm";
import { useKey } from "../ui/Keys";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu";
import popup from "../ui/popup.module.css";
import { toast, toastError } from "../ui/Toasts";

export function RunMenu({ run, onDeleted }: { run: Run; onDeleted: () => void }) {
  const { id, workspace } = run;
  const open = (opener: Opener) => workspace && openWorkspace(id, opener).catch(toastError);
  const copy = (path: string) =>
    navigator.clipboard.writeText(path).then(() => toast("Copied the path"), toastError);
  useKey("O", () => open("editor"));
  if (!workspace && isLive(run)) return null;
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label="More for this run" />}>
      {workspace && (
        <>
          <MenuItem icon={Code} onClick={() => open("editor")}>
            Open in editor
            <kbd className={popup.end}>O</kbd>
          </MenuItem>
          <MenuItem icon={SquareTerminal} onClick={() => open("terminal")}>
            Open in terminal
          </MenuItem>
          <MenuItem icon={FolderOpen} onClick={() => open("files")}>
            Open in file manager
          </MenuItem>
          <MenuItem icon={Copy} onClick={() => copy(workspace)}>
            Copy workspace path
          </MenuItem>
          {!isLive(run) && <MenuSeparator />}
        </>
      )}
      {!isLive(run) && (
        <MenuItem danger icon={Trash2} onClick={() => askToDelete(id, onDeleted)}>
          Delete run
        </MenuItem>
      )}
    </Menu>
  );
}

function askToDelete(id: string, onDeleted: () => void) {
  const askAgain = (error: Error) =>
    askFirst({
      title: "Delete its changes too?",
      text: error.message,
      action: "Delete run and changes",
      onConfirm: () => deleteRun(id, true).then(onDeleted, toastError),
    });
  const refused = (error: Error) => (fieldOf(error) === "discard_changes" ? askAgain : toastError)(error);
  askFirst({
    title: "Delete this run?",
    text: "It leaves the history, with its chat. This cannot be undone.",
    action: "Delete run",
    onConfirm: () => deleteRun(id, false).then(onDeleted, refused),
  });
}
