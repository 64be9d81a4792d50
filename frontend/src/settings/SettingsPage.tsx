import { useMutation } from "@tanstack/react-query";
import { Power, RefreshCw } from "lucide-react";
import { useState } from "react";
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
import { Switch } from "../ui/Switch";
import { toastError } from "../ui/Toasts";
import { AgentPicker } from "./AgentPicker";
import { AgentRow } from "./AgentRow";
import { Away } from "./Away";
import { Disk } from "./Disk";
import { Group, Row } from "./Group";
import { Openers } from "./Openers";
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
          <Away settings={settings.data} status={status.data} />
          <Openers settings={settings.data} />
          <Disk settings={settings.data} />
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
      <Row name="Retries" note="For a passing fault, such as no network, before the agent has done anything.">
        <NumberInput
          label="Retries"
          min={0}
          max={10}
          value={settings.retries}
          onChange={(retries) => change({ retries })}
        />
      </Row>
      <Row
        name="Allow full access"
        note="When off, an automation with full access can be neither saved nor run."
      >
        <Switch
          label="Allow full access"
          checked={settings.allow_full_access}
          onChange={(allow_full_access) => change({ allow_full_access })}
        />
      </Row>
    </Group>
  );
}

function About({ status }: { status: AppStatus }) {
  const short = useShortPath();
  const { running_runs: working, waiting_runs: waiting } = status;
  const quitNow = () => quit().catch(toastError);
  const ask = () =>
    askFirst({
      title: "Quit Whileaway?",
      text: working
        ? `Quitting stops ${count(working, "run")} at work.`
        : `${count(waiting, "run")} will wait for your answer until you start Whileaway again.`,
      action: "Quit",
      onConfirm: quitNow,
    });
  return (
    <Group title={`Whileaway ${status.version}`}>
      <Row name="Data folder" note="Holds your automations, their history and config.toml.">
        <code className={css.path}>{short(status.data_folder)}</code>
      </Row>
      <Row name="Quit" note="Nothing runs until you start Whileaway again.">
        <Button icon={Power} onClick={working || waiting ? ask : quitNow}>
          Quit Whileaway
        </Button>
      </Row>
    </Group>
  );
}
