import { navigate } from "wouter/use-hash-location";
import { purgeAutomation, restoreAutomation } from "../api/automations";
import { fieldOf } from "../api/client";
import type { Automation } from "../api/types";
import { askFirst } from "../ui/Confirm";
import { toast, toastError } from "../ui/Toasts";

export function restore({ id }: Automation) {
  restoreAutomation(id).then(({ name }) => {
    toast(`Restored ${name}, paused`, { label: "Show", onClick: () => navigate(`/automations/${id}`) });
  }, toastError);
}

export function purge({ id, name }: Automation) {
  const done = () => toast(`Deleted ${name} for good`);
  const askAgain = () =>
    askFirst({
      title: "Discard its unreviewed changes too?",
      text: `${name} left changes that you have not reviewed. Deleting it for good loses them.`,
      action: "Discard changes and delete",
      onConfirm: () => purgeAutomation(id, true).then(done, toastError),
    });
  const refused = (error: Error) => (fieldOf(error) === "discard_changes" ? askAgain() : toastError(error));
  askFirst({
    title: `Delete ${name} for good?`,
    text: "Its history, chats, worktrees and playground go with it. This cannot be undone.",
    action: "Delete for good",
    onConfirm: () => purgeAutomation(id, false).then(done, refused),
  });
}
