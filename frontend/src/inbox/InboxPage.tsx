import { Undo2 } from "lucide-react";
import { useRef } from "react";
import { useInbox } from "../api/runs";
import type { Run } from "../api/types";
import { RunView } from "../run/RunView";
import { Key, KeyButton, useKey } from "../ui/Keys";
import { Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { AllClear } from "./AllClear";
import css from "./Inbox.module.css";
import { InboxList } from "./InboxList";
import { useTriage } from "./useTriage";

const READING = "[data-reading]";

export function InboxPage({ id }: { id?: string }) {
  const inbox = useInbox();
  if (inbox.data) return <Inbox runs={inbox.data} openId={id} />;
  return (
    <Page title="Inbox">
      <Pending queries={[inbox]} />
    </Page>
  );
}

function Inbox({ runs, openId }: { runs: Run[]; openId?: string }) {
  const { items, run, query, open, move, done, readAll, undo, toggleUnread, deleted } = useTriage(
    runs,
    openId,
  );
  const panes = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => panes.current?.querySelector<HTMLElement>(selector)?.focus();
  const read = () => {
    open(run);
    focus(READING);
  };
  useKey("J", () => move(1), { repeats: true });
  useKey("K", () => move(-1), { repeats: true });
  useKey("ArrowDown", () => move(1), { repeats: true, notIn: READING });
  useKey("ArrowUp", () => move(-1), { repeats: true, notIn: READING });
  useKey("Enter", read, { notIn: "a, button:not([data-item])" });
  useKey("Escape", () => focus("[aria-current]"));
  useKey("U", toggleUnread);

  // A discarded run that is on show has its own Undo, on the same key.
  const undoButton = undo && run?.review !== "discarded" && (
    <KeyButton
      small
      hotkey="Z"
      variant="ghost"
      icon={Undo2}
      title="Bring back what last left the inbox"
      onPress={undo}
    >
      Undo
    </KeyButton>
  );
  if (items.length === 0) {
    return (
      <Page title="Inbox" actions={undoButton}>
        {openId && query.isPending ? <Pending queries={[]} /> : <AllClear />}
      </Page>
    );
  }
  const markAll = (
    <KeyButton
      small
      hotkey="Shift+E"
      variant="ghost"
      disabled={!runs.some((one) => one.unread)}
      onPress={readAll}
    >
      Mark all read
    </KeyButton>
  );
  return (
    <div ref={panes} className={css.panes}>
      <div className={css.side}>
        <Page title="Inbox" actions={markAll}>
          <InboxList items={items} selectedId={run?.id} onOpen={open} />
        </Page>
        <footer className={css.keys}>
          <div className={css.hints}>
            <span className={css.hint}>
              <Key>J</Key>
              <Key>K</Key> Move
            </span>
            <span className={css.hint}>
              <Key>U</Key> Unread
            </span>
            <span className={css.hint}>
              <Key>↵</Key> Open
            </span>
          </div>
          {undoButton}
          <KeyButton small hotkey="E" title="Mark it read and go to the next" onPress={done}>
            Done
          </KeyButton>
        </footer>
      </div>
      {run ? <RunView key={run.id} run={run} onDeleted={deleted} /> : <Pending queries={[query]} />}
    </div>
  );
}
