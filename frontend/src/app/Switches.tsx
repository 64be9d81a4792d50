import { Coffee, TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import { useChangeSettings, useSettings, useStatus } from "../api/app";
import { awakeNow } from "../lib/awake";
import { count } from "../lib/words";
import { Switch } from "../ui/Switch";
import css from "./Rail.module.css";

export function Switches() {
  const status = useStatus().data;
  const settings = useSettings().data;
  const change = useChangeSettings();
  if (!status || !settings) return null;
  const { held, problem } = status.keep_awake;
  const state = awakeNow(status.keep_awake);
  return (
    <div className={css.foot}>
      <div className={css.switch}>
        <span>Running</span>
        <Switch label="Running" checked={settings.running} onChange={(running) => change({ running })} />
        <small>
          {status.running_runs ? `${count(status.running_runs, "run")} at work` : "Nothing at work"}
        </small>
      </div>
      <div className={css.switch} title={state}>
        <span>
          Keep awake
          {held && <Coffee role="img" aria-label="Staying awake" className={css.held} />}
          {problem && (
            <Link href="/settings" aria-label={state} className={css.refused}>
              <TriangleAlert />
            </Link>
          )}
        </span>
        <Switch
          label="Keep awake"
          checked={settings.keep_awake === "scheduled"}
          onChange={(on) => change({ keep_awake: on ? "scheduled" : "running" })}
        />
        <small>{state}</small>
      </div>
    </div>
  );
}
