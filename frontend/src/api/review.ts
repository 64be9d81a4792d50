import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { answer, api, withId } from "./client";
import type { components } from "./schema";
import type { Run, Sent } from "./types";

type Schemas = components["schemas"];

export type Changes = Sent<Schemas["Changes"]>;
export type FileChange = Changes["files"][number];
export type Commit = Changes["commits"][number];
export type Opener = "editor" | "terminal" | "files";

const WHILE_WORKING_MS = 10_000;

/** Reading a worktree costs too much to repeat at every event, so the key holds what would change it. */
export const useChanges = ({ id, status, change_size }: Run) =>
  useQuery({
    queryKey: ["changes", id, status, change_size],
    queryFn: () => answer(api.GET("/api/runs/{id}/changes", withId(id))),
    placeholderData: keepPreviousData,
    refetchInterval: status === "running" && WHILE_WORKING_MS,
    gcTime: 0,
  });

/** `listedAt` is when the list of files was read: a patch is of that moment. */
export const usePatch = (id: string, path: string, listedAt: number) =>
  useQuery({
    queryKey: ["patch", id, path, listedAt],
    queryFn: async ({ signal }) => {
      const params = { path: { id }, query: { path } };
      return (await answer(api.GET("/api/runs/{id}/patch", { params, parseAs: "text", signal }))) ?? "";
    },
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });

export const usePullRequestPlan = (id: string) =>
  useQuery({
    queryKey: ["pull-request", id],
    queryFn: () => answer(api.GET("/api/runs/{id}/pull-request", withId(id))),
    gcTime: 0,
  });

export const openPullRequest = (id: string, title: string, with_commits: string[]) =>
  answer(api.POST("/api/runs/{id}/pull-request", { ...withId(id), body: { title, with_commits } }));

export const applyChanges = (id: string) => answer(api.POST("/api/runs/{id}/apply", withId(id)));

export const rebaseChanges = (id: string) => answer(api.POST("/api/runs/{id}/rebase", withId(id)));

export const discardChanges = (id: string) => answer(api.POST("/api/runs/{id}/discard", withId(id)));

export const undoDiscard = (id: string) => answer(api.POST("/api/runs/{id}/undo-discard", withId(id)));

export const openWorkspace = (id: string, opener: Opener) =>
  answer(api.POST("/api/runs/{id}/open", { params: { path: { id }, query: { opener } } }));
