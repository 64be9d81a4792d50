import { Inbox, type LucideIcon, Search, Settings, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useChangeSettings, useSettings, useStatus } from "../api/app";
import { MOD } from "../lib/keys";
import { count } from "../lib/words";
import { InboxCount } from "../ui/InboxCount";
import { Switch } from "../ui/Switch";
import logo from "./logo.svg";
import css from "./Rail.module.css";

export function Rail({ onSearch }: { onSearch: () => void }) {
  const [location] = useLocation();
  const status = useStatus().data;
  const settings = useSettings().data;
  const changeSettings = useChangeSettings();
  const section = ["/inbox", "/trash", "/settings"].find((path) => location.startsWith(path)) ?? "/";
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
      <Item href="/" label="Automations" icon={Zap} section={section} />
      <Item href="/inbox" label="Inbox" icon={Inbox} section={section}>
        {status && <InboxCount tally={status.inbox} className={css.badge} />}
      </Item>
      <Item href="/settings" label="Settings" icon={Settings} section={section} />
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

type ItemProps = { href: string; label: string; icon: LucideIcon; section: string; children?: ReactNode };

function Item({ href, label, icon: Icon, section, children }: ItemProps) {
  const current = href === section;
  return (
    <Link href={href} className={css.item} aria-label={label} title={label} aria-current={current && "page"}>
      <Icon />
      <span className={css.wide}>{label}</span>
      {children}
    </Link>
  );
}
