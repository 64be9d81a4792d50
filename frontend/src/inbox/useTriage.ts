import { useEffect, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { cache } from "../api/cache";
import { undoDiscard } from "../api/review";
import { markAllRead, markRead, markUnread, useRun } from "../api/runs";
import type { Run } from "../api/types";
import { toastError } from "../ui/Toasts";
import { arrange, type Item, itemOf } from "./items";

const reread = () => cache.invalidateQueries({ queryKey: ["inbox"] });
const route = (id?: string) => navigate(id ? `/inbox/${id}` : "/inbox", { replace: true });

/**
 * A run is opened, and so read, when the route names it. Without one the first is only shown.
 * Either way it stays selected as others arrive, so that a key never lands on a run that the user has not seen.
 */
export function useTriage(inbox: Run[], openId: string | undefined) {
  const [held, setHeld] = useState<Item>();
  const [cleared, setCleared] = useState<Run[][]>([]);
  const id = openId ?? held?.run.id ?? inbox[0]?.id;
  const query = useRun(id);
  const run =
    inbox.find((one) => one.id === id) ?? query.data ?? (held?.run.id === id ? held?.run : undefined);
  if (run && held?.run.id !== run.id) setHeld(itemOf(run));
  const items = arrange(inbox, run && held && { run, group: held.group });
  const at = items.findIndex((item) => item.run.id === id);
  const neighbour = (items[at + 1] ?? items[at - 1])?.run;

  useEffect(() => {
    if (openId) markRead(openId).catch(toastError);
  }, [openId]);

  const remember = (runs: Run[]) => setCleared((earlier) => [...earlier, runs]);
  const show = (shown: Run | undefined) => {
    route();
    setHeld(shown && itemOf(shown));
  };
  const open = (next: Run | undefined) => {
    if (!next) return;
    if (next.id === openId && next.unread) markRead(next.id).catch(toastError);
    if (run && next.id !== run.id && !inbox.includes(run)) remember([run]);
    route(next.id);
  };
  const done = async () => {
    if (!run) return;
    remember([run]);
    if (neighbour) route(neighbour.id);
    await markRead(run.id);
    if (neighbour) return;
    await reread();
    show(undefined);
  };
  const readAll = async () => {
    remember(inbox.filter((one) => one.unread));
    await markAllRead();
    await reread();
    show(undefined);
  };
  const undo = async () => {
    const runs = cleared.at(-1) ?? [];
    setCleared(cleared.slice(0, -1));
    for (const one of runs) {
      const { review } = await markUnread(one.id);
      if (review === "discarded") await undoDiscard(one.id);
    }
    await reread();
    show(runs[0]);
  };
  const deleted = async () => {
    await reread();
    show(neighbour);
  };
  const safely = (act: () => Promise<unknown>) => () => act().catch(toastError);
  return {
    items,
    run,
    query,
    open,
    move: (by: number) => open(items[at + by]?.run),
    done: safely(done),
    readAll: safely(readAll),
    undo: cleared.length > 0 ? safely(undo) : undefined,
    toggleUnread: () => run && (run.unread ? markRead : markUnread)(run.id).catch(toastError),
    deleted,
  };
}
