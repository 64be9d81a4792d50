import { Inbox, type LucideIcon, Search, Settings, Trash2, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useStatus } from "../api/app";
import { MOD } from "../lib/keys";
import { InboxCount } from "../ui/InboxCount";
import logo from "./logo.svg";
import css from "./Rail.module.css";
import { Switches } from "./Switches";

export function Rail({ onSearch }: { onSearch: () => void }) {
  const [location] = useLocation();
  const status = useStatus().data;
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
      <Item href="/trash" label="Trash" icon={Trash2} section={section} />
      <Item href="/settings" label="Settings" icon={Settings} section={section} />
      <Switches />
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
