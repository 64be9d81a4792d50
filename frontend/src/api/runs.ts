import { keepPreviousData, skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { answer, api, withId } from "./client";
import type { paths } from "./schema";
import type { Entry } from "./types";

const PAGE = 25;

type RunsQuery = NonNullable<paths["/api/runs"]["get"]["parameters"]["query"]>;
export type Sort = Required<Pick<RunsQuery, "order" | "descending">>;

export const useHistory = (automation_id: string, sort: Sort) =>
  useInfiniteQuery({
    queryKey: ["runs", "of", automation_id, sort],
    queryFn: ({ pageParam: offset }) =>
      answer(api.GET("/api/runs", { params: { query: { automation_id, ...sort, limit: PAGE, offset } } })),
    initialPageParam: 0,
    getNextPageParam: (last, _pages, offset) => (last.length === PAGE ? offset + PAGE : undefined),
    placeholderData: keepPreviousData,
  });

export const useRun = (id: string | undefined) =>
  useQuery({
    queryKey: ["runs", id],
    queryFn: id ? () => answer(api.GET("/api/runs/{id}", withId(id))) : skipToken,
  });

export const useInbox = () => useQuery({ queryKey: ["inbox"], queryFn: () => answer(api.GET("/api/inbox")) });

/** Each refetch asks only for the entries that changed since the last. */
export const useEntries = (chatId: string) =>
  useQuery({
    queryKey: ["chat", chatId],
    queryFn: async ({ client, queryKey }) => {
      const known = client.getQueryData<Entry[]>(queryKey) ?? [];
      const after = known.reduce((newest, entry) => Math.max(newest, entry.revision), 0);
      const params = { path: { id: chatId }, query: { after } };
      const changed = await answer(api.GET("/api/chats/{id}/entries", { params }));
      const byPosition = new Map([...known, ...changed].map((entry) => [entry.position, entry]));
      return [...byPosition.values()].sort((a, b) => a.position - b.position);
    },
    structuralSharing: false,
  });

export const cancelRun = (id: string) => answer(api.POST("/api/runs/{id}/cancel", withId(id)));

export const markRead = (id: string) => answer(api.POST("/api/runs/{id}/read", withId(id)));

export const markUnread = (id: string) =>
  answer(api.POST("/api/runs/{id}/read", { params: { path: { id }, query: { unread: true } } }));

export const markAllRead = () => answer(api.POST("/api/inbox/read"));

export const continueRun = (id: string) => answer(api.POST("/api/runs/{id}/continue", withId(id)));

export const fixFindings = (id: string) => answer(api.POST("/api/runs/{id}/fix", withId(id)));

export const relocate = (id: string, folder: string) =>
  answer(api.POST("/api/runs/{id}/relocate", { ...withId(id), body: { folder } }));

export const deleteRun = (id: string, discard_changes: boolean) =>
  answer(api.DELETE("/api/runs/{id}", { params: { path: { id }, query: { discard_changes } } }));

/** Too late for this run, which has ended, but not for the next. */
export const grantLate = (id: string, grant: string) =>
  answer(api.POST("/api/runs/{id}/approve", { ...withId(id), body: { always: true, grant } }));

/** With a `grant`, the approval stands for this automation from now on. */
export const approve = (id: string, request_id: string, grant?: string) =>
  answer(
    api.POST("/api/runs/{id}/approve", {
      ...withId(id),
      body: { request_id, always: grant !== undefined, grant },
    }),
  );

export const deny = (id: string, request_id: string) =>
  answer(api.POST("/api/runs/{id}/deny", { ...withId(id), body: { request_id } }));

export const reply = (id: string, text: string) =>
  answer(api.POST("/api/runs/{id}/reply", { ...withId(id), body: { text } }));
