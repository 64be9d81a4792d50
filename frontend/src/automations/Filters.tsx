import { Folder, Search } from "lucide-react";
import { useRef } from "react";
import { useShortPath } from "../api/app";
import type { Card } from "../api/types";
import { useShortcut } from "../lib/keys";
import { Segments } from "../ui/Segments";
import { type Option, Select } from "../ui/Select";
import css from "./AutomationsPage.module.css";
import type { Filter } from "./standing";

const STATES: Option<Filter["state"]>[] = [
  { value: "all", label: "All" },
  { value: "enabled", label: "Enabled" },
  { value: "disabled", label: "Disabled" },
];

type Props = { cards: Card[]; shown: number; filter: Filter; onChange: (filter: Filter) => void };

export function Filters({ cards, shown, filter, onChange }: Props) {
  const short = useShortPath();
  const search = useRef<HTMLInputElement>(null);
  useShortcut("f", () => search.current?.select());
  const folders = [...new Set(cards.flatMap((card) => card.automation.folders.map(short)))].sort();
  return (
    <div className={css.filters}>
      <label className={css.search}>
        <Search />
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Search by name, prompt, folder or status"
          value={filter.query}
          onChange={({ target }) => onChange({ ...filter, query: target.value })}
        />
      </label>
      <span role="status" className={css.count}>
        {shown < cards.length && `${shown} of ${cards.length}`}
      </span>
      <Segments
        label="State"
        value={filter.state}
        options={STATES}
        onChange={(state) => onChange({ ...filter, state })}
      />
      <Select
        label="Folder"
        icon={Folder}
        className={css.folder}
        value={filter.folder}
        options={[
          { value: "", label: "All folders" },
          ...folders.map((path) => ({ value: path, label: path })),
        ]}
        onChange={(folder) => onChange({ ...filter, folder })}
      />
    </div>
  );
}
