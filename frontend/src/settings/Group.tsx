import type { ReactNode } from "react";
import { Ticks } from "../ui/Ticks";
import css from "./Settings.module.css";

export function Group({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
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

export function Row({ name, note, children }: { name: string; note: string; children: ReactNode }) {
  return (
    <li className={css.row}>
      <div className={css.words}>
        <h3>{name}</h3>
        <p>
          <Ticks>{note}</Ticks>
        </p>
      </div>
      {children}
    </li>
  );
}
