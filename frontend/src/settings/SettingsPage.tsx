import { useMutation } from "@tanstack/react-query";
import { Power, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { refreshAgents, useAgents } from "../api/agents";
import { quit, useChangeSettings, useSettings, useShortPath, useStatus } from "../api/app";
import { useCards } from "../api/automations";
import type { AgentInfo, AppStatus, Settings } from "../api/types";
import { count } from "../lib/words";
import { Button } from "../ui/Button";
import { askFirst } from "../ui/Confirm";
import { NumberInput } from "../ui/Input";
import { Column, Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { toastError } from "../ui/Toasts";
import { AgentPicker } from "./AgentPicker";
import { AgentRow } from "./AgentRow";
import css from "./Settings.module.css";

export function SettingsPage() {
  const settings = useSettings();
  const status = useStatus();
  const agents = useAgents();
  return (
    <Page title="Settings">
      {settings.data && status.data && agents.data ? (
        <Column>
          <Agents agents={agents.data} settings={settings.data} />
          <Runs settings={settings.data} status={status.data} />
          <About status={status.data} />
        </Column>
      ) : (
        <Pending queries={[settings, status, agents]} />
      )}
    </Page>
  );
}

function Agents({ agents, settings }: { agents: AgentInfo[]; settings: Settings }) {
  const refresh = useMutation({ mutationFn: refreshAgents });
  const [all, setAll] = useState(false);
  const cards = useCards().data ?? [];
  const wanted = ({ id }: AgentInfo) =>
    id in settings.agents || cards.some((card) => card.automation.agent === id);
  const absent = agents.filter((agent) => agent.state === "missing" && !agent.installable && !wanted(agent));
  const shown = [...agents.filter((agent) => !absent.includes(agent)), ...(all ? absent : [])];
  const lookAgain = (
    <Button small variant="ghost" icon={RefreshCw} busy={refresh.isPending} onClick={() => refresh.mutate()}>
      Look again
    </Button>
  );
  return (
    <Group title="Agents" action={lookAgain}>
      {shown.map((agent) => (
        <AgentRow key={agent.id} agent={agent} settings={settings} />
      ))}
      {absent.length > 0 && (
        <li>
          <button type="button" aria-expanded={all} className={css.more} onClick={() => setAll(!all)}>
            {all ? "Hide those that are not installed" : `Show ${absent.length} more that are not installed`}
          </button>
        </li>
      )}
    </Group>
  );
}

function Runs({ settings, status }: { settings: Settings; status: AppStatus }) {
  const change = useChangeSettings();
  const agent = status.default_agent;
  return (
    <Group title="Runs">
      <Row name="Default agent" note="What a new automation starts with.">
        <AgentPicker
          agent={agent}
          model={settings.agents[agent]?.model ?? ""}
          effort={settings.agents[agent]?.effort ?? ""}
          onAgent={(default_agent) => change({ default_agent })}
          onOption={(option) => change({ agents: { [agent]: option } })}
        />
      </Row>
      <Row name="Runs at once" note="Any more wait their turn.">
        <NumberInput
          label="Runs at once"
          min={1}
          max={64}
          value={settings.max_running}
          onChange={(max_running) => change({ max_running })}
        />
      </Row>
    </Group>
  );
}

function About({ status }: { status: AppStatus }) {
  const short = useShortPath();
  const live = status.running_runs + status.waiting_runs;
  const quitNow = () => quit().catch(toastError);
  const ask = () =>
    askFirst({
      title: "Quit Whileaway?",
      text: `Quitting stops ${count(live, "unfinished run")}.`,
      action: "Quit",
      onConfirm: quitNow,
    });
  return (
    <Group title={`Whileaway ${status.version}`}>
      <Row name="Data folder" note="Holds your automations, their history and config.toml.">
        <code className={css.path}>{short(status.data_folder)}</code>
      </Row>
      <Row name="Quit" note="Nothing runs until you start Whileaway again.">
        <Button icon={Power} onClick={live ? ask : quitNow}>
          Quit Whileaway
        </Button>
      </Row>
    </Group>
  );
}

function Group({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section className={css.group}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      <ul>{children}</ul>
    </section>
  );
}

function Row({ name, note, children }: { name: string; note: string; children: ReactNode }) {
  return (
    <li className={css.row}>
      <div className={css.words}>
        <h3>{name}</h3>
        <p>{note}</p>
      </div>
      {children}
    </li>
  );
}
