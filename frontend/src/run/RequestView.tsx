import { useMutation } from "@tanstack/react-query";
import { Hand, MessageCircleQuestion, ShieldCheck, ShieldX } from "lucide-react";
import { useState } from "react";
import { useShortPath } from "../api/app";
import { approve, deny } from "../api/runs";
import type { Part } from "../api/types";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Input } from "../ui/Input";
import { Ticks } from "../ui/Ticks";
import { Output } from "./Actions";
import entries from "./Entries.module.css";
import { Fold, type FoldState } from "./Fold";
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
      title={<Ticks>{`${answer ? ANSWERS[answer] : unanswered}: ${request.title}`}</Ticks>}
    >
      <Subject request={request} />
    </Fold>
  );
}

function Subject({ request: { title, command, paths, detail, kind } }: { request: Request }) {
  const short = useShortPath();
  return (
    <>
      {command ? <pre className={css.command}>{command}</pre> : <p className={entries.plain}>{title}</p>}
      {paths.map((path) => (
        <code key={path} className={css.path}>
          {short(path)}
        </code>
      ))}
      {detail && detail !== command && <Output diff={kind === "edit"}>{detail}</Output>}
    </>
  );
}

function Approval({ request, runId }: { request: Request; runId: string }) {
  const [grant, setGrant] = useState<string | null>(null);
  const answer = useMutation({ mutationFn: (give: () => Promise<unknown>) => give() });
  const disabled = answer.isPending || answer.isSuccess;
  const allow = (always?: string) => answer.mutate(() => approve(runId, request.id, always));
  return (
    <div className={entries.block}>
      <section aria-label="Approval" className={css.approval}>
        <h2>
          <Hand />
          {ASKS[request.kind] ?? "The agent asks for your approval"}
        </h2>
        <Subject request={request} />
        {grant === null ? (
          <div className={css.buttons}>
            <Button variant="primary" disabled={disabled} onClick={() => allow()}>
              Approve once
            </Button>
            {request.grant && (
              <Button disabled={disabled} onClick={() => setGrant(request.grant)}>
                Always for this automation
              </Button>
            )}
            <Button disabled={disabled} onClick={() => answer.mutate(() => deny(runId, request.id))}>
              Deny
            </Button>
          </div>
        ) : (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              allow(grant);
            }}
          >
            <p className={text.hint}>
              <Ticks>{reachOf(grant)}</Ticks>
            </p>
            <div className={css.buttons}>
              <Input
                autoFocus
                aria-label="Grant"
                className={css.grant}
                value={grant}
                onChange={({ target }) => setGrant(target.value)}
              />
              <Button type="submit" variant="primary" disabled={disabled || !grant.trim()}>
                Grant and approve
              </Button>
              <Button variant="ghost" onClick={() => setGrant(null)}>
                Back
              </Button>
            </div>
          </form>
        )}
      </section>
    </div>
  );
}

function reachOf(grant: string) {
  if (grant.startsWith("exact:")) {
    return "Exactly this will run without asking. To cover more, delete `exact:` and the arguments that may vary.";
  }
  return /^[\w-]+:/.test(grant)
    ? "From now on this goes through without asking."
    : "This will run without asking, also with further ordinary arguments.";
}
