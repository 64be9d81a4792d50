import { ChevronRight, RotateCcw, Trash2 } from "lucide-react";
import { navigate } from "wouter/use-hash-location";
import { useTrash } from "../api/automations";
import type { Card } from "../api/types";
import { History } from "../automations/History";
import { DAY, relative, useNow } from "../lib/time";
import { baseName, count, dotted } from "../lib/words";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Column, Page } from "../ui/Page";
import { Empty, Pending } from "../ui/States";
import { purge, restore } from "./actions";
import css from "./Trash.module.css";

const PROMISE = "A deleted automation stays here for 30 days with its history, and can be restored.";

export function TrashPage({ id }: { id?: string }) {
  const trash = useTrash();
  const cards = trash.data?.toSorted(
    (a, b) => Date.parse(b.deleted_at ?? "") - Date.parse(a.deleted_at ?? ""),
  );
  return (
    <Page title="Trash">
      {!cards && <Pending queries={[trash]} />}
      {cards?.length === 0 && (
        <Empty icon={Trash2} title="The Trash is empty">
          {PROMISE}
        </Empty>
      )}
      {!!cards?.length && (
        <Column>
          <p className={text.quiet}>{PROMISE}</p>
          <ul aria-label="Trash" className={css.list}>
            {cards.map((card) => (
              <Deleted key={card.automation.id} card={card} open={card.automation.id === id} />
            ))}
          </ul>
        </Column>
      )}
    </Page>
  );
}

function Deleted({ card, open }: { card: Card; open: boolean }) {
  const { automation, deleted_at, purge_at } = card;
  const now = useNow(60_000);
  const daysLeft = Math.ceil((Date.parse(purge_at ?? "") - now) / DAY);
  const toggle = () => navigate(open ? "/trash" : `/trash/${automation.id}`, { replace: true });
  return (
    <li aria-label={automation.name} className={css.item}>
      <div className={css.row}>
        <button type="button" aria-expanded={open} className={css.name} onClick={toggle}>
          <ChevronRight />
          <strong className={text.name}>{automation.name}</strong>
          <span className={css.facts}>
            {dotted(
              deleted_at && `Deleted ${relative(deleted_at, now)}`,
              card.schedule,
              automation.folders.map(baseName).join(", "),
            )}
          </span>
        </button>
        <span className={text.hint}>{daysLeft > 0 ? `${count(daysLeft, "day")} left` : "Held back"}</span>
        <Button small icon={RotateCcw} onClick={() => restore(automation)}>
          Restore
        </Button>
        <Button small variant="ghost" onClick={() => purge(automation)}>
          Delete for good
        </Button>
      </div>
      {daysLeft <= 0 && (
        <Notice tone="info" className={css.below}>
          Its 30 days are over. Unreviewed changes, or a chat that you wrote in, keep it here until you
          decide.
        </Notice>
      )}
      {open && (
        <div className={css.below}>
          <History card={card} />
        </div>
      )}
    </li>
  );
}
