import type { KeyboardEvent } from "react";
import type { Card } from "../api/types";
import { useNow } from "../lib/time";
import { AutomationCard } from "./AutomationCard";
import css from "./AutomationCard.module.css";

export function CardList({ cards, selected }: { cards: Card[]; selected: Card }) {
  const now = useNow();
  return (
    <ul aria-label="Automations" className={css.list} onKeyDown={moveSelection}>
      {cards.map((card) => (
        <AutomationCard key={card.automation.id} card={card} selected={card === selected} now={now} />
      ))}
    </ul>
  );
}

function moveSelection(event: KeyboardEvent<HTMLElement>) {
  const links = [...event.currentTarget.querySelectorAll<HTMLElement>("h2 a")];
  const at = links.indexOf(event.target as HTMLElement);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: links.length - 1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  links[to]?.focus({ preventScroll: true });
  links[to]?.click();
}
