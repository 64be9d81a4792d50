import { useEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { markRead, useRun } from "../api/runs";
import { Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { toastError } from "../ui/Toasts";
import { RunView } from "./RunView";

const HOME = { label: "Automations", href: "/" };

export function RunPage({ id }: { id: string }) {
  const query = useRun(id);
  const run = query.data;
  const unread = run?.unread;
  useEffect(() => {
    if (unread) markRead(id).catch(toastError);
  }, [id, unread]);

  if (!run) {
    return (
      <Page title="Run" trail={[HOME]}>
        <Pending queries={[query]} />
      </Page>
    );
  }
  return <RunView run={run} home={HOME} onDeleted={(owner) => navigate(owner, { replace: true })} />;
}
