import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import type { RefObject } from "react";
import { useOnShow } from "../lib/hooks";
import { toastError } from "../ui/Toasts";
import { Refusal } from "./client";

const PAUSE_MS = 60;

export const cache = new QueryClient({
  defaultOptions: {
    // Server events say when something is stale, and loopback works on a laptop that is offline.
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    // A screen goes on showing what it has, so this would show nowhere else.
    onError: (error, query) => {
      if (query.state.data === undefined || !(error instanceof Refusal) || error.status < 500) return;
      toastError(new Error(`What you see may be out of date. ${error.message}`));
    },
  }),
  mutationCache: new MutationCache({
    onError: (error, _variables, _result, mutation) => {
      const onShow = mutation.meta?.onShow as RefObject<boolean> | undefined;
      if (!onShow?.current) toastError(error);
    },
  }),
});

/** The `meta` of a mutation whose component shows its error. Once that is gone, a toast does. */
export const useOwnError = () => ({ onShow: useOnShow() });

const wantedAgain = new Map<string, boolean>();

/** Refetches one round at a time, so that a burst of events neither starves a query nor is missed by it. */
export async function refresh(queryKey: QueryKey) {
  const name = JSON.stringify(queryKey);
  const busy = wantedAgain.has(name);
  wantedAgain.set(name, true);
  if (busy) return;
  while (wantedAgain.get(name)) {
    // A fetch that is already under way may have read the state before the change.
    wantedAgain.set(name, cache.isFetching({ queryKey }) > 0);
    await cache.invalidateQueries({ queryKey }, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  wantedAgain.delete(name);
}
