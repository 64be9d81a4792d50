import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, useRef } from "react";
import { useDraft } from "../api/drafts";
import { reply } from "../api/runs";
import type { Run } from "../api/types";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/Input";
import { Key, useKey } from "../ui/Keys";
import css from "./Run.module.css";

const COMPOSING = 229; // Safari ends a composition before it reports the Enter that ended it

export function ReplyBox({ run }: { run: Run }) {
  const area = useRef<HTMLTextAreaElement>(null);
  useKey("R", () => area.current?.focus());
  const draft = useDraft(`reply-${run.id}`);
  const typed = draft.text ?? "";
  const send = useMutation({ mutationFn: () => reply(run.id, typed), onSuccess: () => draft.setText(null) });
  const ready = typed.trim() !== "" && !send.isPending;
  const onKeyDown = (event: KeyboardEvent) => {
    const composing = event.nativeEvent.isComposing || event.keyCode === COMPOSING;
    if (composing) return;
    if (event.key === "Escape") area.current?.blur();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (ready) send.mutate();
  };
  return (
    <div className={css.reply}>
      <TextArea
        ref={area}
        aria-label="Reply"
        aria-keyshortcuts="R"
        placeholder={
          run.status === "needs_input" ? "The agent is waiting for your answer…" : "Reply to the agent…"
        }
        className={css.replyText}
        value={typed}
        onChange={({ target }) => draft.setText(target.value || null)}
        onKeyDown={onKeyDown}
      />
      {typed ? (
        <Button variant="primary" disabled={!ready} onClick={() => send.mutate()}>
          Send
        </Button>
      ) : (
        <Key className={css.replyKey}>R</Key>
      )}
    </div>
  );
}
