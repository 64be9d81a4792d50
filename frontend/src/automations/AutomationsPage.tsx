import { SearchX } from "lucide-react";
import { useState } from "react";
import { useShortPath } from "../api/app";
import { useCards } from "../api/automations";
import { Welcome } from "../gallery/GalleryPage";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Empty, Pending } from "../ui/States";
import css from "./AutomationsPage.module.css";
import { CardList } from "./CardList";
import { CreateButton } from "./CreateButton";
import { DetailPane } from "./DetailPane";
import { Filters } from "./Filters";
import { LoginOffer } from "./LoginOffer";
import { Strip } from "./Strip";
import { NO_FILTER, passes } from "./standing";

export function AutomationsPage({ id }: { id?: string }) {
  return (
    <Page title="Automations" actions={<CreateButton />}>
      <Body id={id} />
    </Page>
  );
}

function Body({ id }: { id?: string }) {
  const cards = useCards();
  const short = useShortPath();
  const [filter, setFilter] = useState(NO_FILTER);
  const [lastId, setLastId] = useState(id);
  if (id !== lastId) {
    // A link from elsewhere, such as the palette, wins over a filter that would hide its automation.
    setLastId(id);
    const wanted = cards.data?.find((card) => card.automation.id === id);
    if (wanted && !passes(wanted, filter, short)) setFilter(NO_FILTER);
  }
  if (!cards.data) return <Pending queries={[cards]} />;
  if (cards.data.length === 0) return <Welcome />;

  const shown = cards.data.filter((card) => passes(card, filter, short));
  const selected = shown.find((card) => card.automation.id === id) ?? shown[0];
  const scheduled = cards.data.some((card) => card.automation.triggers.length > 0);
  const clear = <Button onClick={() => setFilter(NO_FILTER)}>Clear filters</Button>;
  return (
    <>
      {scheduled && <LoginOffer />}
      <Filters cards={cards.data} shown={shown.length} filter={filter} onChange={setFilter} />
      {scheduled && <Strip selectedId={selected?.automation.id} />}
      {selected ? (
        <div className={css.panes}>
          <CardList cards={shown} selected={selected} />
          <DetailPane key={selected.automation.id} card={selected} />
        </div>
      ) : (
        <Empty icon={SearchX} title="No automation matches" action={clear}>
          Search looks at names, prompts, folders and statuses.
        </Empty>
      )}
    </>
  );
}
