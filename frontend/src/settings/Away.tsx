import { useChangeSettings } from "../api/app";
import type { AppStatus, Settings } from "../api/types";
import { awakeNow, LID } from "../lib/awake";
import { type Option, Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { Group, Row } from "./Group";

const MODES: Option<Settings["keep_awake"]>[] = [
  { value: "off", label: "Off" },
  { value: "running", label: "While a run works" },
  { value: "scheduled", label: "Whenever anything is scheduled" },
];

export function Away({ settings, status: { keep_awake: state } }: { settings: Settings; status: AppStatus }) {
  const change = useChangeSettings();
  const lid = state.wanted || settings.keep_awake === "off" ? "" : LID;
  return (
    <Group title="While you are away">
      <Row name="Keep awake" note={`${awakeNow(state)} ${lid}`}>
        <Select
          label="Keep awake"
          value={settings.keep_awake}
          options={MODES}
          onChange={(keep_awake) => change({ keep_awake })}
        />
      </Row>
      {settings.keep_awake === "scheduled" && (
        <Row name="Only on mains power" note="On battery it stays awake only while a run works.">
          <Switch
            label="Only on mains power"
            checked={settings.keep_awake_on_mains_only}
            onChange={(keep_awake_on_mains_only) => change({ keep_awake_on_mains_only })}
          />
        </Row>
      )}
      <Row name="Start at login" note="In the tray, with no window, so that schedules run after a restart.">
        <Switch
          label="Start at login"
          checked={settings.start_at_login ?? false}
          onChange={(start_at_login) => change({ start_at_login })}
        />
      </Row>
    </Group>
  );
}
