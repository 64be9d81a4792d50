import { Pencil, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { useSettings } from "../api/app";
import { useDetail } from "../api/automations";
import type { Card, Detail, Run } from "../api/types";
import { endOf, gistOf } from "../lib/runs";
import { duration, moment, relative, useNow } from "../lib/time";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Pending } from "../ui/States";
import { lookOf, Status } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import { ActionMenu } from "./ActionMenu";
import { edit, runNow } from "./actions";
import css from "./DetailPane.module.css";
import { History } from "./History";
import { Setup } from "./Setup";
import { restOf } from "./standing";

export function DetailPane({ card }: { card: Card }) {
  const { automation } = card;
  const detail = useDetail(automation.id);
  const now = useNow();
  return (
    <section aria-label="Detail" className={css.pane}>
      <header className={css.header}>
        <h2>{automation.name}</h2>
        <Button icon={Play} onClick={() => runNow(automation)}>
          Run now
        </Button>
        <Button icon={Pencil} onClick={() => edit(automation)}>
          Edit
        </Button>
        <ActionMenu card={card} />
      </header>
      <Notices card={card} />
      {detail.data ? (
        <>
          <Figures card={card} detail={detail.data} now={now} />
          {detail.data.latest_result && (
            <Section title="Latest result">
              <Result run={detail.data.latest_result} now={now} />
            </Section>
          )}
          <Section title="Setup">
            <Setup card={card} />
          </Section>
          <Section title="History">
            <History card={card} />
          </Section>
        </>
      ) : (
        <Pending queries={[detail]} />
      )}
    </section>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={css.section}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Notices({ card: { live_run: live, needs_setup } }: { card: Card }) {
  const go = (label: string, route: string) => (
    <Button small onClick={() => navigate(route)}>
      {label}
    </Button>
  );
  return (
    <>
      {live?.status === "needs_input" && (
        <Notice tone="warn" action={go("Answer", `/runs/${live.id}`)}>
          <span className={text.clamp}>
            <strong>A run is waiting for you.</strong> <Ticks>{gistOf(live)}</Ticks>
          </span>
        </Notice>
      )}
      {needs_setup && (
        <Notice tone="warn" action={go("Open Settings", "/settings")}>
          <strong>Needs setup.</strong> <Ticks>{needs_setup}</Ticks>
        </Notice>
      )}
    </>
  );
}

function Figures({ card, detail, now }: { card: Card; detail: Detail; now: number }) {
  const running = useSettings().data?.running ?? true;
  const next = card.automation.next_due_at;
  const rest = restOf(card, now) ?? (next ? null : "Manual") ?? (running ? null : "Running is off");
  const { usual_seconds, last_failure: failure, results } = detail;
  const limit = card.automation.max_runs;
  return (
    <dl className={css.figures}>
      <Figure name="Next run" note={next && !rest ? relative(next, now) : "Only when you run it"}>
        {rest ?? (next && moment(next, now, true))}
      </Figure>
      <Figure
        name="Usual duration"
        note={limit ? `${results} of ${count(limit, "result")}` : count(results, "result")}
      >
        {usual_seconds === null ? "Not known yet" : duration(usual_seconds)}
      </Figure>
      <Figure name="Last failure" note={failure ? gistOf(failure) : "Nothing has failed"}>
        {failure ? <Link href={`/runs/${failure.id}`}>{relative(endOf(failure), now)}</Link> : "None"}
      </Figure>
    </dl>
  );
}

function Figure({ name, note, children }: { name: string; note: string; children: ReactNode }) {
  return (
    <div>
      <dt className={text.hint}>{name}</dt>
      <dd className={css.figure}>{children}</dd>
      <dd className={css.note} title={note}>
        {note}
      </dd>
    </div>
  );
}

function Result({ run, now }: { run: Run; now: number }) {
  return (
    <Link href={`/runs/${run.id}`} className={css.result}>
      <p className={text.clamp}>
        <Ticks>{gistOf(run) || "It finished without a summary."}</Ticks>
      </p>
      <span className={css.resultFoot}>
        <Status look={lookOf(run)} />
        {relative(endOf(run), now)}
        <span className={css.open}>Open chat →</span>
      </span>
    </Link>
  );
}
