import { Pencil, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useDetail } from "../api/automations";
import type { Card, Run } from "../api/types";
import { endOf, gistOf } from "../lib/runs";
import { relative, useNow } from "../lib/time";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Pending } from "../ui/States";
import { lookOf, Status } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import { ActionMenu } from "./ActionMenu";
import { edit, runNow } from "./actions";
import css from "./DetailPane.module.css";
import { Figures } from "./Figures";
import { History } from "./History";
import { Notices } from "./Notices";
import { Setup } from "./Setup";

export function DetailPane({ card }: { card: Card }) {
  const { automation } = card;
  const detail = useDetail(automation.id);
  const now = useNow();
  return (
    <section aria-label="Detail" className={css.pane}>
      <header className={css.header}>
        <h2 dir="auto">{automation.name}</h2>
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

function Result({ run, now }: { run: Run; now: number }) {
  return (
    <Link href={`/runs/${run.id}`} className={css.result}>
      <p dir="auto" className={text.clamp}>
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
