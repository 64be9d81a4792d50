import { Moon } from "lucide-react";
import { useChangeSettings, useSettings } from "../../api/app";
import { LID } from "../../lib/awake";
import { Switch } from "../../ui/Switch";
import css from "./Schedule.module.css";

export function AwakeOffer() {
  const settings = useSettings().data;
  const change = useChangeSettings();
  if (!settings) return null;
  const on = settings.keep_awake === "scheduled";
  return (
    <div className={css.awake}>
      <Moon />
      <p>
        This runs at night. Keep the computer awake?
        <span className={css.aside}>A setting for all schedules, which applies at once. {LID}</span>
      </p>
      <Switch
        label="Keep the computer awake"
        checked={on}
        onChange={(next) => change({ keep_awake: next ? "scheduled" : "running" })}
      />
      {on && (
        <>
          <p>Only on mains power</p>
          <Switch
            label="Only on mains power"
            checked={settings.keep_awake_on_mains_only}
            onChange={(keep_awake_on_mains_only) => change({ keep_awake_on_mains_only })}
          />
        </>
      )}
    </div>
  );
}
