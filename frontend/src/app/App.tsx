import { Compass } from "lucide-react";
import { useState } from "react";
import { Route, Switch, useLocation } from "wouter";
import { AutomationsPage } from "../automations/AutomationsPage";
import { PauseDialog } from "../automations/PauseDialog";
import { EditPage, NewPage } from "../form/FormPages";
import { GalleryPage } from "../gallery/GalleryPage";
import { InboxPage } from "../inbox/InboxPage";
import { useShortcut } from "../lib/keys";
import { RunPage } from "../run/RunPage";
import { SettingsPage } from "../settings/SettingsPage";
import { TrashPage } from "../trash/TrashPage";
import { Confirmations } from "../ui/Confirm";
import { Empty } from "../ui/States";
import { Toasts } from "../ui/Toasts";
import css from "./App.module.css";
import { Banners } from "./Banners";
import { CrashGuard } from "./CrashGuard";
import { Palette } from "./Palette";
import { Rail } from "./Rail";

export function App() {
  const [location, navigate] = useLocation();
  const [searching, setSearching] = useState(false);
  useShortcut("k", () => setSearching(!searching));
  useShortcut("n", () => navigate("/new"));
  useShortcut(",", () => navigate("/settings"));
  return (
    <div className={css.app}>
      <Rail onSearch={() => setSearching(true)} />
      <main className={css.main}>
        <Banners />
        <CrashGuard location={location}>
          <Switch>
            <Route path={/^\/(?:automations\/(?<id>[^/]+))?$/}>
              {({ id }) => <AutomationsPage id={id} />}
            </Route>
            <Route path="/automations/:id/edit">{({ id }) => <EditPage key={id} id={id} />}</Route>
            <Route path="/new/:template?">
              {({ template }) => <NewPage key={template} templateId={template} />}
            </Route>
            <Route path="/templates" component={GalleryPage} />
            <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
            <Route path="/inbox/:id?">{({ id }) => <InboxPage id={id} />}</Route>
            <Route path="/trash/:id?">{({ id }) => <TrashPage id={id} />}</Route>
            <Route path="/settings" component={SettingsPage} />
            <Route>
              <Empty icon={Compass} title="There is no such page" />
            </Route>
          </Switch>
        </CrashGuard>
      </main>
      <Palette open={searching} onOpenChange={setSearching} />
      <PauseDialog />
      <Confirmations />
      <Toasts />
    </div>
  );
}
