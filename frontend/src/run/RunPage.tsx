import { useMutation } from "@tanstack/react-query";
import { CircleStop } from "lucide-react";
import { useEffect } from "react";
import { cancelRun, markRead, useEntries, useRun } from "../api/runs";
import type { Run } from "../api/types";
import { isLive, startOf } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { lookOf, Status } from "../ui/Status";
import { toastError } from "../ui/Toasts";
import { Facts } from "./Facts";
import { ReplyBox } from "./ReplyBox";
import { Transcript } from "./Transcript";

const HOME = { label: "Automations", href: "/" };

export function RunPage({ id }: { id: string }) {
  const query = useRun(id);
  const now = useNow();
  const cancel = useMutation({ mutationFn: () => cancelRun(id) });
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
  const actions = (
    <>
      <span role="status" aria-label="Status">
        <Status pill look={lookOf(run)} />
      </span>
      {isLive(run) && (
        <Button icon={CircleStop} busy={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      )}
    </>
  );
  const automation = { label: run.automation_name, href: `/automations/${run.automation_id}` };
  return (
    <Page title={moment(startOf(run), now)} trail={[HOME, automation]} actions={actions}>
      <Facts run={run} />
      {run.chat_id ? <Chat run={run} chatId={run.chat_id} /> : <Transcript run={run} entries={[]} />}
      {run.status === "needs_input" && run.request?.kind === "question" && <ReplyBox run={run} />}
    </Page>
  );
}

function Chat({ run, chatId }: { run: Run; chatId: string }) {
  const entries = useEntries(chatId);
  return entries.data ? <Transcript run={run} entries={entries.data} /> : <Pending queries={[entries]} />;
}
