import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link } from "wouter";
import text from "../styles/text.module.css";
import css from "./Page.module.css";

export type Crumb = { label: string; href: string };
type Props = { title: string; trail?: Crumb[]; actions?: ReactNode; children: ReactNode };

export function Page({ title, trail = [], actions, children }: Props) {
  return (
    <>
      <header className={css.header}>
        {trail.map(({ label, href }) => (
          <Fragment key={href}>
            <Link href={href} className={css.crumb}>
              {label}
            </Link>
            <ChevronRight className={text.quiet} />
          </Fragment>
        ))}
        <h1 className={css.title}>{title}</h1>
        <div className={css.actions}>{actions}</div>
      </header>
      {children}
    </>
  );
}

/** The scrolling, centred body of a page. */
export function Column({ children }: { children: ReactNode }) {
  return (
    <div className={css.scroller}>
      <div className={css.column}>{children}</div>
    </div>
  );
}
