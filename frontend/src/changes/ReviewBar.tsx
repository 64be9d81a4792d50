import { useMutation } from "@tanstack/react-query";
import { ArrowUpRight } from "lucide-react";
import { useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { useShortPath } from "../api/app";
import { refresh } from "../api/cache";
import { applyChanges, discardChanges, rebaseChanges, undoDiscard } from "../api/review";
import type { Run } from "../api/types";
import { useOnShow } from "../lib/hooks";
import { isLive } from "../lib/runs";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { KeyButton } from "../ui/Keys";
import { Notice } from "../ui/Notice";
import { Status } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import { toast } from "../ui/Toasts";
import { PullRequestDialog } from "./PullRequestDialog";
import css from "./ReviewBar.module.css";
import { REVIEW_LOOKS, type Review } from "./reviews";
import { Size } from "./Size";

type Props = { run: Run; review: Review; canRebase: boolean };

export function ReviewBar({ run, review, canRebase }: Props) {
  const folder = useShortPath()(run.folder);
  const [proposing, setProposing] = useState(false);
  const onShow = useOnShow();
  const apply = useMutation({
    mutationFn: () => applyChanges(run.id),
    onSuccess: ({ conflicts }) => {
      if (onShow.current || conflicts.length + run.left_behind.length === 0) return;
      const what = conflicts.length ? "has conflicts, so nothing was applied" : "was applied only in part";
      toast(`The run of ${run.automation_name} ${what}`, {
        label: "Open",
        onClick: () => navigate(`/runs/${run.id}`),
      });
    },
  });
  const discard = useMutation({ mutationFn: () => discardChanges(run.id), onSuccess: () => apply.reset() });
  const undo = useMutation({ mutationFn: () => undoDiscard(run.id) });
  const rebase = useMutation({
    mutationFn: () => rebaseChanges(run.id),
    onSuccess: (moved) => {
      apply.reset();
      refresh(["changes"]);
      toast(
        isLive(moved) ? "The agent is resolving the conflicts" : "Rebased without conflicts. Apply again.",
      );
    },
  });
  const disabled = [apply, discard, undo, rebase].some((action) => action.isPending);
  const conflicts = apply.data?.conflicts ?? [];
  const hasFiles = Boolean(run.change_size?.files);
  const link = run.pull_request_url?.match(/^https?:\/\/.*/)?.[0];
  const discardRest = (
    <Button small busy={discard.isPending} onClick={() => discard.mutate()}>
      Discard the rest
    </Button>
  );
  return (
    <section aria-label="Review" data-review={review} className={css.review}>
      <div className={css.bar}>
        <span role="status" className={css.state}>
          <Status look={REVIEW_LOOKS[review]} />
          {review === "applied" ? (
            <span className={text.clip}>to {folder}, unstaged</span>
          ) : (
            run.change_size && <Size {...run.change_size} />
          )}
        </span>
        {link && (
          <a href={link} title={link} target="_blank" rel="noreferrer" className={css.link}>
            View pull request <ArrowUpRight />
          </a>
        )}
        {review === "discarded" && (
          <KeyButton small hotkey="Z" busy={undo.isPending} onPress={undo.mutate}>
            Undo
          </KeyButton>
        )}
        {review === "unreviewed" && (
          <KeyButton
            small
            hotkey="D"
            variant="ghost"
            disabled={disabled}
            busy={discard.isPending}
            onPress={discard.mutate}
          >
            Discard
          </KeyButton>
        )}
        {review === "unreviewed" && hasFiles && (
          <>
            <KeyButton small hotkey="P" disabled={disabled} onPress={() => setProposing(true)}>
              {link ? "Push" : "Pull request"}
            </KeyButton>
            <KeyButton
              small
              hotkey="A"
              variant="primary"
              title={`Merge these changes into ${folder}, unstaged`}
              disabled={disabled}
              busy={apply.isPending}
              onPress={apply.mutate}
            >
              Apply
            </KeyButton>
          </>
        )}
      </div>
      {review === "unreviewed" && conflicts.length > 0 && (
        <div role="alert" className={css.conflicts}>
          <p>
            <strong>Nothing was applied.</strong> {folder} has conflicting changes in{" "}
            {count(conflicts.length, "file")}:
          </p>
          <pre>{conflicts.join("\n")}</pre>
          {apply.data?.behind && (
            <p>{folder} is behind the commit that this run started from. Pull, then apply again.</p>
          )}
          {canRebase ? (
            <KeyButton small hotkey="B" disabled={disabled} busy={rebase.isPending} onPress={rebase.mutate}>
              Have the agent rebase
            </KeyButton>
          ) : (
            <p className={text.hint}>Make the two agree, in your folder or in the run's, and apply again.</p>
          )}
        </div>
      )}
      {review !== "unreviewed" && run.left_behind.length > 0 && (
        <Notice tone="warn" className={css.notice} action={discardRest}>
          <strong>Not all of its work was {review}.</strong> <Ticks>{run.left_behind.join(" ")}</Ticks>
        </Notice>
      )}
      <PullRequestDialog run={run} open={proposing} onOpenChange={setProposing} />
    </section>
  );
}
