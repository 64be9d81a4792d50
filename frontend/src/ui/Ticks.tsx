import { Fragment } from "react";
import css from "./Ticks.module.css";

/** A plain sentence whose `backticks` mark code. */
export function Ticks({ children }: { children: string }) {
  return children
    .split(/`([^`]+)`/)
    .map((part, index) => (
      <Fragment key={index}>{index % 2 ? <code className={css.code}>{part}</code> : part}</Fragment>
    ));
}
