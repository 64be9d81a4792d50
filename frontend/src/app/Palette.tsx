import { Autocomplete } from "@base-ui/react/autocomplete";
import { Dialog } from "@base-ui/react/dialog";
import clsx from "clsx";
import { Inbox, LayoutGrid, type LucideIcon, Play, Plus, Search, Settings, Trash2, Zap } from "lucide-react";
import { useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { useCards } from "../api/automations";
import { runNow } from "../automations/actions";
import { MOD } from "../lib/keys";
import { matches } from "../lib/words";
import text from "../styles/text.module.css";
import dialog from "../ui/dialog.module.css";
import popup from "../ui/popup.module.css";
import css from "./Palette.module.css";

const MOST_SHOWN = 40;

type Choice = { key: string; label: string; note?: string; icon: LucideIcon; act: () => void };

const PLACES: Choice[] = [
  { key: "new", label: "New automation", note: `${MOD} N`, icon: Plus, act: () => navigate("/new") },
  { key: "templates", label: "Start from a template", icon: LayoutGrid, act: () => navigate("/templates") },
  { key: "inbox", label: "Inbox", icon: Inbox, act: () => navigate("/inbox") },
  { key: "trash", label: "Trash", icon: Trash2, act: () => navigate("/trash") },
  { key: "settings", label: "Settings", note: `${MOD} ,`, icon: Settings, act: () => navigate("/settings") },
];

export function Palette({ open, onOpenChange }: { open: boolean; onOpenChange: (open: boolean) => void }) {
  return (
    <Dialog.Root open={open} onOpenChange={onOpenChange}>
      <Dialog.Portal>
        <Dialog.Backdrop className={dialog.backdrop} />
        <Dialog.Popup aria-label="Find" className={clsx(dialog.dialog, css.palette)}>
          <Finder onDone={() => onOpenChange(false)} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function useChoices(query: string) {
  const choices = (useCards().data ?? []).flatMap(({ automation, schedule }): Choice[] => {
    const { id, name } = automation;
    const open = {
      key: id,
      label: name,
      note: schedule,
      icon: Zap,
      act: () => navigate(`/automations/${id}`),
    };
    const run = {
      key: `run ${id}`,
      label: `Run ${name}`,
      icon: Play,
      act: () => runNow(automation),
    };
    // A few letters of "Run" must not put a run under Enter.
    const offersRun = /^\s*run\b/i.test(query) || (query.trim() && matches(query, name));
    return offersRun ? [open, run] : [open];
  });
  const wanted = (choice: Choice) => matches(query, choice.label);
  return [...choices.filter(wanted).slice(0, MOST_SHOWN), ...PLACES.filter(wanted)];
}

function Finder({ onDone }: { onDone: () => void }) {
  const [query, setQuery] = useState("");
  const choices = useChoices(query);
  return (
    <Autocomplete.Root
      open
      inline
      mode="none"
      autoHighlight="always"
      keepHighlight
      items={choices}
      itemToStringValue={(choice) => choice.label}
      value={query}
      onValueChange={(next, { reason }) => reason !== "item-press" && setQuery(next)}
    >
      <div className={css.field}>
        <Search />
        <Autocomplete.Input aria-label="Find or run an automation" placeholder="Find or run an automation…" />
      </div>
      <Autocomplete.List className={css.list}>
        {(choice: Choice) => (
          <Autocomplete.Item
            key={choice.key}
            value={choice}
            className={clsx(popup.item, css.item)}
            onClick={() => {
              onDone();
              choice.act();
            }}
          >
            <choice.icon />
            <span className={text.name}>{choice.label}</span>
            <span className={css.note}>{choice.note}</span>
          </Autocomplete.Item>
        )}
      </Autocomplete.List>
      {choices.length === 0 && <p className={css.nothing}>Nothing has that name.</p>}
      <footer className={css.keys}>
        <kbd>↑↓</kbd> Move <kbd>↵</kbd> Choose <kbd>Esc</kbd> Close
      </footer>
    </Autocomplete.Root>
  );
}
