import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, useRef, useState } from "react";
import { useDraft } from "../api/drafts";
import { reply } from "../api/runs";
import type { Run } from "../api/types";
import { useLatest } from "../lib/hooks";
import { hasAgentChat, isLive } from "../lib/runs";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/Input";
import { Key, useKey } from "../ui/Keys";
import css from "./Run.module.css";

const COMPOSING = 229; // Safari ends a composition before it reports the Enter that ended it

function promptOf(run: Run, answerable: boolean) {
  if (!answerable) return "You can reply once the agent has finished. Esc leaves this box.";
  return run.status === "needs_input" ? "The agent is waiting for your answer…" : "Reply to the agent…";
}

export function ReplyBox({ run }: { run: Run }) {
  const answerable = isLive(run)
    ? run.status === "needs_input" && run.request?.kind === "question"
    : hasAgentChat(run);
  const [focused, setFocused] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  useKey("R", () => area.current?.focus());
  const draft = useDraft(`reply-${run.id}`);
  const typed = draft.text ?? "";
  const latest = useLatest(typed);
  const send = useMutation({
    mutationFn: (text: string) => reply(run.id, text),
    onSuccess: (_run, sent) => {
      const since = latest.current.startsWith(sent) ? latest.current.slice(sent.length) : latest.current;
      draft.setText(since.trimStart() || null);
    },
  });
  // Were it to go while in use, the next letters would act as keys: Y approves, and A applies.
  if (!answerable && !focused && !typed) return null;

  const ready = answerable && typed.trim() !== "" && !send.isPending;
  const onKeyDown = (event: KeyboardEvent) => {
    const composing = event.nativeEvent.isComposing || event.keyCode === COMPOSING;
    if (composing) return;
    if (event.key === "Escape") area.current?.blur();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (ready) send.mutate(typed);
  };
  return (
    <div className={css.reply}>
      <TextArea
        ref={area}
        aria-label="Reply"
        aria-keyshortcuts="R"
        placeholder={promptOf(run, answerable)}
        className={css.replyText}
        value={typed}
        onChange={({ target }) => draft.setText(target.value || null)}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        // Going to another window blurs it too, but the typing comes back here.
        onBlur={({ target }) => setFocused(document.activeElement === target)}
      />
      {typed ? (
        <Button variant="primary" disabled={!ready} onClick={() => send.mutate(typed)}>
          Send
        </Button>
      ) : (
        <Key className={css.replyKey}>R</Key>
      )}
    </div>
  );
}
