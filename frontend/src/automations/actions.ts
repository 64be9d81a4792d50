import { navigate } from "wouter/use-hash-location";
import {
  changeGrant,
  deleteAutomation,
  duplicateAutomation,
  pauseAutomation,
  restoreAutomation,
  resumeAutomation,
  runAutomation,
} from "../api/automations";
import type { Automation, Card } from "../api/types";
import { count } from "../lib/words";
import { askFirst } from "../ui/Confirm";
import { toast, toastError } from "../ui/Toasts";

// These outlive the menu or the card that they start from, so they are plain functions and not hooks.

export function runNow({ id, name }: Automation) {
  runAutomation(id).then((runs) => {
    const [run] = runs;
    if (!run || runs.length > 1) {
      const show = () => navigate(`/automations/${id}`);
      const skipped = runs.filter(({ status }) => status === "skipped").length;
      const started = `Started ${count(runs.length - skipped, "run")} of ${name}`;
      toast(skipped ? `${started}, and skipped ${skipped}` : started, { label: "Show", onClick: show });
    } else {
      const title = run.status === "skipped" ? `Skipped ${name}` : `Started ${name}`;
      toast(title, { label: "Open", onClick: () => navigate(`/runs/${run.id}`) });
    }
  }, toastError);
}

export function setEnabled({ id }: Automation, enabled: boolean) {
  (enabled ? resumeAutomation : pauseAutomation)(id).catch(toastError);
}

export function edit({ id }: Automation) {
  navigate(`/automations/${id}/edit`);
}

export function duplicate({ id }: Automation) {
  duplicateAutomation(id).then(edit, toastError);
}

export function revoke({ id }: Automation, grant: string) {
  changeGrant(id, grant, true).catch(toastError);
}

export function remove({ automation, live_run, paused_until }: Card) {
  const { id, name, enabled } = automation;
  const undo = async () => {
    await restoreAutomation(id); // it comes back paused, with no end to the pause
    if (paused_until && Date.parse(paused_until) > Date.now()) await pauseAutomation(id, paused_until);
    else if (enabled || paused_until) await resumeAutomation(id);
    navigate(`/automations/${id}`);
  };
  const go = () =>
    deleteAutomation(id, live_run !== null).then(() => {
      if (location.hash === `#/automations/${id}`) navigate("/", { replace: true });
      toast(`Moved ${name} to the Trash`, { label: "Undo", onClick: () => undo().catch(toastError) });
    }, toastError);

  if (!live_run) go();
  else {
    askFirst({
      title: `Delete ${name}?`,
      text: "It has a run that is not finished. Deleting it cancels that run.",
      action: "Cancel run and delete",
      onConfirm: go,
    });
  }
}
