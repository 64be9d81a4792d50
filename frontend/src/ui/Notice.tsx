import clsx from "clsx";
import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import css from "./Notice.module.css";

const ICONS = { info: Info, warn: TriangleAlert, bad: CircleAlert };
type Props = { tone: keyof typeof ICONS; children: ReactNode; action?: ReactNode; className?: string };

export function Notice({ tone, children, action, className }: Props) {
  const Icon = ICONS[tone];
  return (
    <div role={tone === "bad" ? "alert" : "status"} className={clsx(css.notice, css[tone], className)}>
      <Icon />
      <p>{children}</p>
      {action}
    </div>
  );
}
