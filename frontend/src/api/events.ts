import { createParser } from "eventsource-parser";
import { useSyncExternalStore } from "react";
import { navigate } from "wouter/use-hash-location";
import { refresh } from "./cache";
import { answer, api } from "./client";
import { authorization } from "./token";
import type { ServerEvent, Topic } from "./types";

const RETRY_MS = 1000;

const STALE: Record<Topic, string[]> = {
  automations: ["automations", "runs", "recent-folders", "upcoming", "status", "inbox"],
  runs: ["runs", "automations", "status", "inbox"],
  chat: ["chat"],
  agents: ["agents", "automations", "status"],
  settings: ["settings", "agents", "automations", "status"],
  status: ["status", "automations"],
};

type Connection = "open" | "lost" | "refused";
let connection: Connection = "open";
const watchers = new Set<() => void>();
const pickers = new Map<string, (path: string | null) => void>();

function setConnection(next: Connection) {
  connection = next;
  for (const notify of watchers) notify();
}

function watch(notify: () => void) {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

export const useConnection = () => useSyncExternalStore(watch, () => connection);

function handle(event: ServerEvent) {
  if (event.type === "hello") {
    setConnection("open");
    refresh([]);
  } else if (event.type === "changed") {
    for (const key of STALE[event.topic]) refresh(key === "chat" && event.id ? [key, event.id] : [key]);
  } else if (event.type === "show_window" && event.route) {
    navigate(event.route);
  } else if (event.type === "folder_picked") {
    pickers.get(event.id)?.(event.path);
    pickers.delete(event.id);
  }
}

// EventSource cannot send the token in a header.
async function readStream(): Promise<Connection> {
  const response = await fetch("/api/events", { headers: authorization });
  if (response.status === 401 || response.status === 403) return "refused";
  if (!response.ok || !response.body) return "lost";
  const parser = createParser({ onEvent: ({ data }) => handle(JSON.parse(data)) });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) parser.feed(chunk.value);
  return "lost";
}

export async function followEvents() {
  for (;;) {
    setConnection(await readStream().catch(() => "lost" as const));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Asks the window around this page for the system's folder picker. Null if the user cancels. */
export async function pickFolder() {
  const id = crypto.randomUUID();
  const picked = new Promise<string | null>((resolve) => pickers.set(id, resolve));
  await answer(api.POST("/api/events", { body: { type: "pick_folder", id } }));
  return picked;
}
