import { useMutation } from "@tanstack/react-query";
import type { KeyboardEvent } from "react";
import { useDraft } from "../api/drafts";
import { reply } from "../api/runs";
import type { Run } from "../api/types";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/Input";
import css from "./Run.module.css";

const COMPOSING = 229; // Safari ends a composition before it reports the Enter that ended it

export function ReplyBox({ run }: { run: Run }) {
  const draft = useDraft(`reply-${run.id}`);
  const typed = draft.text ?? "";
  const send = useMutation({ mutationFn: () => reply(run.id, typed), onSuccess: () => draft.setText(null) });
  const ready = typed.trim() !== "" && !send.isPending;
  const onKeyDown = (event: KeyboardEvent) => {
    const composing = event.nativeEvent.isComposing || event.keyCode === COMPOSING;
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    if (ready) send.mutate();
  };
  return (
    <div className={css.reply}>
      <TextArea
        autoFocus
        aria-label="Reply"
        placeholder="The agent is waiting for your answer…"
        className={css.replyText}
        value={typed}
        onChange={({ target }) => draft.setText(target.value || null)}
        onKeyDown={onKeyDown}
      />
      <Button variant="primary" disabled={!ready} onClick={() => send.mutate()}>
        Send
      </Button>
    </div>
  );
}
