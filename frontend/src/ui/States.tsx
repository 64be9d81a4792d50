import type { UseQueryResult } from "@tanstack/react-query";
import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { Spinner } from "./Spinner";
import css from "./States.module.css";

type Props = { icon: LucideIcon; title: string; children?: ReactNode; action?: ReactNode };

export function Empty({ icon: Icon, title, children, action }: Props) {
  return (
    <div className={css.empty}>
      <span className={css.icon}>
        <Icon />
      </span>
      <h2>{title}</h2>
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Stands in for what needs these queries, until they all have data. */
export function Pending({ queries }: { queries: Pick<UseQueryResult, "error" | "refetch">[] }) {
  const failed = queries.find((query) => query.error);
  if (!failed) {
    return (
      <div role="status" aria-label="Loading" className={css.loading}>
        <Spinner />
      </div>
    );
  }
  const retry = <Button onClick={() => failed.refetch()}>Try again</Button>;
  return (
    <Empty icon={TriangleAlert} title="This could not be loaded" action={retry}>
      {failed.error?.message}
    </Empty>
  );
}
