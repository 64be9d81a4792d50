import { useMutation } from "@tanstack/react-query";
import { CircleStop, FolderOpen, Play, Wrench } from "lucide-react";
import { navigate } from "wouter/use-hash-location";
import { pickFolder } from "../api/events";
import { cancelRun, continueRun, fixFindings, relocate } from "../api/runs";
import type { Run } from "../api/types";
import { hasAgentChat, isResult } from "../lib/runs";
import { Button } from "../ui/Button";
import { KeyButton } from "../ui/Keys";
import css from "./Run.module.css";

const show = (run: Run | undefined) => run && navigate(`/runs/${run.id}`);

export function NextSteps({ run }: { run: Run }) {
  const goOn = useMutation({ mutationFn: () => continueRun(run.id) });
  const stay = useMutation({ mutationFn: () => cancelRun(run.id) });
  const fix = useMutation({ mutationFn: () => fixFindings(run.id), onSuccess: show });
  const point = useMutation({
    mutationFn: async () => {
      const folder = await pickFolder();
      return folder ? relocate(run.id, folder) : [];
    },
    onSuccess: ([started]) => show(started),
  });
  const cutShort = (run.status === "failed" || run.status === "cancelled") && run.workspace;
  const isReport = isResult(run) && run.access === "read-only" && hasAgentChat(run) && !run.nothing_to_report;
  return (
    <div className={css.next}>
      {cutShort && (
        <KeyButton hotkey="C" icon={Play} busy={goOn.isPending} onPress={goOn.mutate}>
          Continue
        </KeyButton>
      )}
      {run.continues_itself && (
        <Button icon={CircleStop} busy={stay.isPending} onClick={() => stay.mutate()}>
          Do not continue
        </Button>
      )}
      {isReport && run.folder && (
        <KeyButton
          hotkey="F"
          icon={Wrench}
          title="Start a run that fixes these findings in a worktree"
          busy={fix.isPending}
          onPress={fix.mutate}
        >
          Fix this
        </KeyButton>
      )}
      {run.reason === "folder_missing" && (
        <Button icon={FolderOpen} busy={point.isPending} onClick={() => point.mutate()}>
          Choose another folder and run…
        </Button>
      )}
    </div>
  );
}
