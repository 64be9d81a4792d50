import clsx from "clsx";
import { Clock, MousePointerClick } from "lucide-react";
import { memo } from "react";
import { Link } from "wouter";
import { useAgentName } from "../api/agents";
import { useSettings, useStatus } from "../api/app";
import type { Automation, Card } from "../api/types";
import { stepsOf, textOf, usesAgent } from "../lib/definitions";
import { endOf } from "../lib/runs";
import { moment, relative, until, useNow } from "../lib/time";
import { baseName, firstLine } from "../lib/words";
import text from "../styles/text.module.css";
import { InboxDot } from "../ui/InboxCount";
import { RightClickMenu } from "../ui/Menu";
import { Status } from "../ui/Status";
import { Switch } from "../ui/Switch";
import { Ticks } from "../ui/Ticks";
import { ActionItems, ActionMenu } from "./ActionMenu";
import css from "./AutomationCard.module.css";
import { setEnabled } from "./actions";
import { holdOf, lookOfCard, restOf } from "./standing";

type Props = { card: Card; selected: boolean };

export const AutomationCard = memo(({ card, selected }: Props) => {
  const { automation, last_run } = card;
  const now = useNow();
  const next = automation.next_due_at;
  const hold = holdOf(card);
  const running = useSettings().data?.running ?? true;
  const When = automation.triggers.length ? Clock : MousePointerClick;
  const body = (
    <div className={clsx(css.card, selected && css.selected, !automation.enabled && css.paused)}>
      <div className={css.top}>
        <h2 className={text.name}>
          <Link href={`/automations/${automation.id}`} replace aria-current={selected} className={css.link}>
            {automation.name}
          </Link>
        </h2>
        <InboxDot tally={card.inbox} />
        <span className={css.menu}>
          <ActionMenu small card={card} />
        </span>
        <Switch label="Enabled" checked={automation.enabled} onChange={(on) => setEnabled(automation, on)} />
      </div>
      <p className={css.prompt}>{firstLine(stepsOf(automation).map(textOf)[0] ?? "")}</p>
      <div className={css.line}>
        <When />
        <span className={text.clip}>{card.schedule}</span>
        <span className={clsx(css.end, hold && css.held)} title={next ? moment(next, now, true) : undefined}>
          {hold
            ? `On hold ${until(hold.until, now)}`
            : (restOf(card, running, now) ?? (next && `Next ${relative(next, now)}`))}
        </span>
      </div>
      <div className={css.line}>
        <Status look={lookOfCard(card)} />
        {last_run && !card.live_run && !card.needs_setup && (
          <span className={css.age}>{relative(endOf(last_run), now)}</span>
        )}
        <WhereAndWho automation={automation} />
      </div>
      {card.needs_setup && (
        <p className={css.fix}>
          <Ticks>{card.needs_setup}</Ticks>
        </p>
      )}
    </div>
  );
  return (
    <RightClickMenu area={body}>
      <ActionItems card={card} />
    </RightClickMenu>
  );
});

function WhereAndWho({ automation }: { automation: Automation }) {
  const nameOf = useAgentName();
  const defaultAgent = useStatus().data?.default_agent ?? "";
  const [folder, ...others] = automation.folders;
  const where = folder ? baseName(folder) + (others.length ? ` +${others.length}` : "") : "Playground";
  const who = usesAgent(automation) ? nameOf(automation.agent || defaultAgent) || "No agent" : "Commands";
  return (
    <span className={css.tags}>
      {where} · {who}
    </span>
  );
}
