import { useMutation } from "@tanstack/react-query";
import { Hand, MessageCircleQuestion, ShieldCheck, ShieldX } from "lucide-react";
import { useEffect, useState } from "react";
import { useShortPath } from "../api/app";
import { approve, deny } from "../api/runs";
import type { Part } from "../api/types";
import { revealed } from "../lib/words";
import text from "../styles/text.module.css";
import { KeyButton } from "../ui/Keys";
import { Ticks } from "../ui/Ticks";
import { Output } from "./Actions";
import entries from "./Entries.module.css";
import { Fold, type FoldState } from "./Fold";
import { GrantForm } from "./Grants";
import css from "./RequestView.module.css";

type Request = Part<"request">;

const ANSWERS: Record<NonNullable<Request["answer"]>, string> = {
  approved: "Approved once",
  always: "Approved for this automation",
  denied: "Denied",
  replied: "Answered",
  expired: "Not answered",
};

const ASKS: Partial<Record<Request["kind"], string>> = {
  execute: "The agent wants to run a command",
  edit: "The agent wants to change a file",
  read: "The agent wants to read a file",
  fetch: "The agent wants to use the network",
};

type Props = { request: Request; runId: string; awaited: boolean; fold: FoldState };

export function RequestView({ request, runId, awaited, fold }: Props) {
  const { answer, kind } = request;
  if (awaited && kind !== "question") return <Approval request={request} runId={runId} />;
  const shield = answer === "approved" || answer === "always" ? ShieldCheck : ShieldX;
  const unanswered = awaited ? "Waiting for your answer" : "Asked";
  return (
    <Fold
      {...fold}
      icon={kind === "question" ? MessageCircleQuestion : answer ? shield : Hand}
      title={<Ticks>{`${answer ? ANSWERS[answer] : unanswered}: ${revealed(request.title)}`}</Ticks>}
    >
      <Subject request={request} />
    </Fold>
  );
}

function Subject({ request: { title, command, paths, detail, kind } }: { request: Request }) {
  const short = useShortPath();
  return (
    <>
      {command ? (
        <pre className={css.command}>{revealed(command)}</pre>
      ) : (
        <p className={entries.plain}>{revealed(title)}</p>
      )}
      {paths.map((path) => (
        <code key={path} className={css.path}>
          {revealed(short(path))}
        </code>
      ))}
      {detail && detail !== command && <Output diff={kind === "edit"}>{detail}</Output>}
    </>
  );
}

const LOOK_MS = 500;
const FEW_LINES = 8;
let lastAnswerAt = Number.NEGATIVE_INFINITY;

/** True for a moment after any answer, so that a key hit twice does not also answer the next request. */
function useJustAnswered() {
  const [wait, setWait] = useState(() => lastAnswerAt + LOOK_MS - performance.now());
  useEffect(() => {
    const timer = setTimeout(() => setWait(0), wait);
    return () => clearTimeout(timer);
  }, [wait]);
  return wait > 0;
}

function Approval({ request, runId }: { request: Request; runId: string }) {
  const [granting, setGranting] = useState(false);
  const answer = useMutation({
    mutationFn: (give: () => Promise<unknown>) => {
      lastAnswerAt = performance.now();
      return give();
    },
  });
  const disabled = useJustAnswered() || answer.isPending || answer.isSuccess;
  const lines = request.command?.split("\n").length ?? 0;
  const allow = (always?: string) => answer.mutate(() => approve(runId, request.id, always));
  const refuse = () => answer.mutate(() => deny(runId, request.id));
  return (
    <div className={entries.block}>
      <section aria-label="Approval" className={css.approval}>
        <h2>
          <Hand />
          {ASKS[request.kind] ?? "The agent asks for your approval"}
        </h2>
        <Subject request={request} />
        {lines > FEW_LINES && (
          <p className={text.hint}>The command has {lines} lines. Read it from the top.</p>
        )}
        {granting && request.grant ? (
          <GrantForm
            offered={request.grant}
            disabled={disabled}
            onGrant={allow}
            onBack={() => setGranting(false)}
          />
        ) : (
          <div className={css.buttons}>
            <KeyButton hotkey="Y" variant="primary" disabled={disabled} onPress={() => allow()}>
              Approve once
            </KeyButton>
            {request.grant && (
              <KeyButton hotkey="G" disabled={disabled} onPress={() => setGranting(true)}>
                Always for this automation
              </KeyButton>
            )}
            <KeyButton hotkey="N" disabled={disabled} onPress={refuse}>
              Deny
            </KeyButton>
          </div>
        )}
      </section>
    </div>
  );
}
