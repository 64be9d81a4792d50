import { type KeyboardEvent, useDeferredValue } from "react";
import type { Card } from "../api/types";
import { AutomationCard } from "./AutomationCard";
import css from "./AutomationCard.module.css";

const FIRST_PAINT = 12;

export function CardList({ cards, selected }: { cards: Card[]; selected: Card }) {
  // Hundreds of cards are drawn in the background, so that they hold up neither the first paint nor typing.
  const drawn = useDeferredValue(cards, cards.slice(0, FIRST_PAINT));
  return (
    <ul aria-label="Automations" className={css.list} onKeyDown={moveSelection}>
      {drawn.map((card) => (
        <AutomationCard
          key={card.automation.id}
          card={card}
          selected={card.automation.id === selected.automation.id}
        />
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
