import { type KeyboardEvent, useEffect, useEffectEvent, useRef } from "react";
import { type CustomContainerComponentProps, Virtualizer, type VirtualizerHandle } from "virtua";
import { navigate } from "wouter/use-hash-location";
import type { Card } from "../api/types";
import { AutomationCard } from "./AutomationCard";
import css from "./AutomationCard.module.css";

const TOP_PADDING = 4; // of the list

export function CardList({ cards, selected }: { cards: Card[]; selected: Card }) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const at = cards.indexOf(selected);

  const reveal = useEffectEvent((_id: string) => {
    list.current?.scrollToIndex(at, { align: "nearest" });
    if (scroller.current?.querySelector("h2 a:focus")) {
      scroller.current.querySelector<HTMLElement>("[aria-current=true]")?.focus({ preventScroll: true });
    }
  });
  useEffect(() => reveal(selected.automation.id), [selected.automation.id]);

  const move = (event: KeyboardEvent) => {
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: cards.length - 1 }[event.key];
    if (to === undefined || !(event.target as HTMLElement).matches("h2 a")) return;
    event.preventDefault();
    if (cards[to]) navigate(`/automations/${cards[to].automation.id}`, { replace: true });
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the cards' links
    <div ref={scroller} className={css.list} onKeyDown={move}>
      <Virtualizer
        ref={list}
        as={List}
        item="li"
        data={cards}
        keepMounted={[at]}
        startMargin={TOP_PADDING}
        bufferSize={400}
      >
        {(card) => <AutomationCard key={card.automation.id} card={card} selected={card === selected} />}
      </Virtualizer>
    </div>
  );
}

const List = (props: CustomContainerComponentProps) => <ul aria-label="Automations" {...props} />;
