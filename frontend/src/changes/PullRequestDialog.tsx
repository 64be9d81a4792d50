import { Dialog } from "@base-ui/react/dialog";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useOwnError } from "../api/cache";
import { fieldOf } from "../api/client";
import { openPullRequest, usePullRequestPlan } from "../api/review";
import type { Run } from "../api/types";
import { count } from "../lib/words";
import { Button } from "../ui/Button";
import dialog from "../ui/dialog.module.css";
import { Input } from "../ui/Input";
import { Notice } from "../ui/Notice";
import { Ticks } from "../ui/Ticks";
import { Commits } from "./Commits";
import css from "./ReviewBar.module.css";

type Props = { run: Run; open: boolean; onOpenChange: (open: boolean) => void };

export function PullRequestDialog({ run, open, onOpenChange }: Props) {
  return (
    <Dialog.Root open={open} onOpenChange={onOpenChange}>
      <Dialog.Portal>
        <Dialog.Backdrop className={dialog.backdrop} />
        <Dialog.Popup className={css.dialog}>
          <Dialog.Title>
            {run.pull_request_url ? "Push to the pull request" : "Open a pull request"}
          </Dialog.Title>
          <Proposal run={run} onDone={() => onOpenChange(false)} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Proposal({ run, onDone }: { run: Run; onDone: () => void }) {
  const query = usePullRequestPlan(run.id);
  const plan = query.data;
  const unpushed = plan?.unpushed ?? [];
  const [title, setTitle] = useState(run.automation_name);
  const [agreed, setAgreed] = useState<string[]>([]);
  const send = useMutation({
    mutationFn: () => openPullRequest(run.id, title, agreed),
    onSuccess: onDone,
    onError: (error) => fieldOf(error) === "with_commits" && query.refetch(),
    meta: useOwnError(),
  });
  const problem = query.error?.message ?? plan?.problem ?? send.error?.message;
  const allAgreed = unpushed.every(({ id }) => agreed.includes(id));
  return (
    <form
      className={css.form}
      onSubmit={(event) => {
        event.preventDefault();
        send.mutate();
      }}
    >
      <Input aria-label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      {plan && !plan.problem && (
        <Dialog.Description>
          <Ticks>{`This commits the changes, pushes \`${run.branch}\` to \`${plan.remote}\` and proposes it for \`${plan.base_branch}\`.`}</Ticks>
        </Dialog.Description>
      )}
      {!plan?.problem && unpushed.length > 0 && (
        <>
          <Notice tone="warn">
            {count(unpushed.length, "unpushed commit")} of your own would go with it.
          </Notice>
          <div className={css.unpushed}>
            <Commits label="Your unpushed commits" commits={unpushed} />
          </div>
          <label className={css.agree}>
            <input
              type="checkbox"
              checked={allAgreed}
              onChange={({ target }) => setAgreed(target.checked ? unpushed.map(({ id }) => id) : [])}
            />
            Publish my commits too
          </label>
        </>
      )}
      {problem && (
        <Notice tone="bad">
          <Ticks>{problem}</Ticks>
        </Notice>
      )}
      <div className={dialog.buttons}>
        <Dialog.Close render={<Button>Not now</Button>} />
        <Button
          type="submit"
          variant="primary"
          busy={query.isPending || send.isPending}
          disabled={!plan || plan.problem !== null || !allAgreed}
        >
          {run.pull_request_url ? "Push" : "Open pull request"}
        </Button>
      </div>
    </form>
  );
}
