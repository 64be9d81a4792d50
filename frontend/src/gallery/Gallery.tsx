import clsx from "clsx";
import {
  Activity,
  FlaskConical,
  GitPullRequest,
  ListTodo,
  type LucideIcon,
  Package,
  Plus,
  ScrollText,
  ShieldCheck,
  Zap,
} from "lucide-react";
import { Link } from "wouter";
import { useTemplates } from "../api/automations";
import { ACCESS } from "../lib/definitions";
import { Pending } from "../ui/States";
import css from "./Gallery.module.css";

const ICONS: Record<string, LucideIcon> = {
  "code-review": GitPullRequest,
  "dependency-updates": Package,
  "test-coverage": FlaskConical,
  "security-audit": ShieldCheck,
  "todo-sweep": ListTodo,
  "ci-triage": Activity,
  "release-notes": ScrollText,
};

export function Gallery() {
  const templates = useTemplates();
  if (!templates.data) return <Pending queries={[templates]} />;
  return (
    <ul aria-label="Templates" className={css.grid}>
      {templates.data.map(({ id, definition, description, schedule }) => (
        <Tile
          key={id}
          href={`/new/${id}`}
          icon={ICONS[id] ?? Zap}
          name={definition.name}
          description={description}
          facts={
            definition.access === "read-only" ? `${schedule} · ${ACCESS[definition.access].label}` : schedule
          }
        />
      ))}
      <Tile
        href="/new"
        icon={Plus}
        name="Your own"
        description="Start with a blank form: any prompt or command, on any schedule."
      />
    </ul>
  );
}

type TileProps = { href: string; icon: LucideIcon; name: string; description: string; facts?: string };

function Tile({ href, icon: Icon, name, description, facts }: TileProps) {
  return (
    <li>
      <Link href={href} className={clsx(css.tile, !facts && css.blank)}>
        <span className={css.icon}>
          <Icon />
        </span>
        <h3>{name}</h3>
        <p>{description}</p>
        <small>{facts}</small>
      </Link>
    </li>
  );
}
