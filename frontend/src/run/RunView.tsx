import { Tabs } from "@base-ui/react/tabs";
import { useMutation } from "@tanstack/react-query";
import { CircleStop } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useDetail } from "../api/automations";
import { cancelRun, useEntries } from "../api/runs";
import type { Run } from "../api/types";
import { ReviewBar } from "../changes/ReviewBar";
import strip from "../changes/ReviewBar.module.css";
import { hasAgentChat, isLive, startOf } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { Button } from "../ui/Button";
import { Key, useKey } from "../ui/Keys";
import { Notice } from "../ui/Notice";
import { type Crumb, Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { lookOf, Status } from "../ui/Status";
import { Ending } from "./Ending";
import { Facts } from "./Facts";
import { ReplyBox } from "./ReplyBox";
import css from "./Run.module.css";
import { RunMenu } from "./RunMenu";
import { Transcript } from "./Transcript";

const ChangesTab = lazy(() => import("../changes/ChangesTab"));

const TRASH = { label: "Trash", href: "/trash" };

/** `onDeleted` is given the route of the page that listed the run. */
type Props = { run: Run; home?: Crumb; onDeleted: (owner: string) => void };

export function RunView({ run, home, onDeleted }: Props) {
  const now = useNow();
  const trashed = Boolean(useDetail(run.automation_id).data?.card.deleted_at);
  const cancel = useMutation({ mutationFn: () => cancelRun(run.id) });
  const [chosen, choose] = useState("chat");
  const hasWorktree = run.worktree !== null && run.worktree !== "making";
  const tab = hasWorktree ? chosen : "chat";
  useKey("T", () => choose(tab === "chat" ? "changes" : "chat"));

  const own = { label: run.automation_name, href: `/automations/${run.automation_id}` };
  const owner = trashed ? { ...TRASH, label: `${own.label} (in the Trash)` } : own;

  const actions = (
    <>
      <span role="status" aria-label="Status">
        <Status pill look={lookOf(run)} />
      </span>
      {isLive(run) && (
        <Button small icon={CircleStop} busy={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      )}
      <RunMenu run={run} onDeleted={() => onDeleted(owner.href)} />
    </>
  );
  const chat = run.chat_id ? (
    <Chat run={run} chatId={run.chat_id} trashed={trashed} />
  ) : (
    <Transcript run={run} entries={[]}>
      <Ending run={run} trashed={trashed} />
    </Transcript>
  );
  return (
    <Tabs.Root value={tab} onValueChange={choose} render={<section aria-label="Run" />} className={css.view}>
      <Page
        title={moment(startOf(run), now)}
        trail={home && !trashed ? [home, owner] : [owner]}
        actions={actions}
      >
        <div className={css.bar}>
          {hasWorktree && (
            <Tabs.List activateOnFocus aria-keyshortcuts="T" className={css.tabs}>
              <Tabs.Tab value="chat" className={css.tab}>
                Chat
              </Tabs.Tab>
              <Tabs.Tab value="changes" className={css.tab}>
                Changes
              </Tabs.Tab>
              <Key className={css.tabKey}>T</Key>
            </Tabs.List>
          )}
          <Facts run={run} />
        </div>
        {trashed && (
          <Notice tone="info" className={strip.notice}>
            Restore this automation from the Trash to reply to the run or continue it.
          </Notice>
        )}
        {run.review && !isLive(run) && (
          <ReviewBar run={run} review={run.review} canRebase={hasAgentChat(run) && !trashed} />
        )}
        <Tabs.Panel value="chat" tabIndex={-1} className={css.panel}>
          {chat}
        </Tabs.Panel>
        <Tabs.Panel value="changes" tabIndex={-1} className={css.panel}>
          <Suspense fallback={<Pending queries={[]} />}>
            <ChangesTab run={run} />
          </Suspense>
        </Tabs.Panel>
        {!trashed && tab === "chat" && <ReplyBox run={run} />}
      </Page>
    </Tabs.Root>
  );
}

function Chat({ run, chatId, trashed }: { run: Run; chatId: string; trashed: boolean }) {
  const entries = useEntries(chatId);
  if (!entries.data) return <Pending queries={[entries]} />;
  return (
    <Transcript run={run} entries={entries.data}>
      <Ending run={run} trashed={trashed} />
    </Transcript>
  );
}
