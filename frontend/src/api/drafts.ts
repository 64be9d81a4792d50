import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { cache } from "./cache";
import { answer, api } from "./client";

const unsent = new Map<string, string | null>();
let sending = false;

// One request at a time keeps the order. Nothing waits on a timer, since the window may close at any moment.
async function send() {
  if (sending) return;
  sending = true;
  for (const [key, text] of unsent) {
    unsent.delete(key);
    // A lost connection is already on show, and the next keystroke sends the whole draft again.
    await api.PUT("/api/drafts/{key}", { params: { path: { key } }, body: { text } }).catch(() => {});
  }
  sending = false;
}

export function keepDraft(key: string, text: string | null) {
  cache.setQueryData(["draft", key], { text });
  unsent.set(key, text);
  send();
}

/** Unsaved typing, kept by the backend. `key` must not change while the component lives. */
export function useDraft(key: string) {
  const stored = useQuery({
    queryKey: ["draft", key],
    queryFn: () => answer(api.GET("/api/drafts/{key}", { params: { path: { key } } })),
    staleTime: "static",
  });
  // The cache notifies a tick late, which would move an input's caret.
  const [typed, setTyped] = useState<string | null>();
  const setText = (text: string | null) => {
    setTyped(text);
    keepDraft(key, text);
  };
  return { key, stored, text: typed === undefined ? (stored.data?.text ?? null) : typed, setText };
}
