import { type LucideIcon, Search, Settings, Zap } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useChangeSettings, useSettings, useStatus } from "../api/app";
import { MOD } from "../lib/keys";
import { count } from "../lib/words";
import { Switch } from "../ui/Switch";
import logo from "./logo.svg";
import css from "./Rail.module.css";

export function Rail({ onSearch }: { onSearch: () => void }) {
  const [location] = useLocation();
  const status = useStatus().data;
  const settings = useSettings().data;
  const changeSettings = useChangeSettings();
  const inSettings = location === "/settings";
  return (
    <nav className={css.rail}>
      <div className={css.brand}>
        <img src={logo} alt="" />
        <span className={css.wide}>Whileaway</span>
      </div>
      <button
        type="button"
        className={css.item}
        aria-label="Find"
        title={`Find (${MOD} K)`}
        onClick={onSearch}
      >
        <Search />
        <span className={css.wide}>Find</span>
        <kbd className={css.wide}>{MOD} K</kbd>
      </button>
      <Item href="/" label="Automations" icon={Zap} current={!inSettings} waiting={status?.waiting_runs} />
      <Item href="/settings" label="Settings" icon={Settings} current={inSettings} />
      {settings && (
        <div className={css.foot}>
          <span>
            Running
            {!!status?.running_runs && (
              <small className={css.wide}>{count(status.running_runs, "run")} at work</small>
            )}
          </span>
          <Switch
            label="Running"
            checked={settings.running}
            onChange={(running) => changeSettings({ running })}
          />
        </div>
      )}
    </nav>
  );
}

type ItemProps = { href: string; label: string; icon: LucideIcon; current: boolean; waiting?: number };

function Item({ href, label, icon: Icon, current, waiting }: ItemProps) {
  return (
    <Link href={href} className={css.item} aria-label={label} title={label} aria-current={current && "page"}>
      <Icon />
      <span className={css.wide}>{label}</span>
      {!!waiting && (
        <span className={css.badge} title={`${count(waiting, "run")} waiting for you`}>
          {waiting}
        </span>
      )}
    </Link>
  );
}
