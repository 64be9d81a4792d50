import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { answer, api, withId } from "./client";
import type { Automation, Definition, Timing } from "./types";

export const useCards = () =>
  useQuery({ queryKey: ["automations"], queryFn: () => answer(api.GET("/api/automations")) });

export const useTrash = () =>
  useQuery({
    queryKey: ["automations", "trash"],
    queryFn: () => answer(api.GET("/api/automations", { params: { query: { trash: true } } })),
  });

export const useUpcoming = () =>
  useQuery({
    queryKey: ["upcoming"],
    queryFn: () => answer(api.GET("/api/schedule/upcoming")),
    staleTime: 60_000,
    refetchInterval: 60_000, // its 24 hours move on without any event
  });

export const useDetail = (id: string) =>
  useQuery({
    queryKey: ["automations", id],
    queryFn: () => answer(api.GET("/api/automations/{id}", withId(id))),
  });

export const useTemplates = () =>
  useQuery({ queryKey: ["templates"], queryFn: () => answer(api.GET("/api/templates")) });

export const usePreview = (timing: Timing, automation_id?: string) =>
  useQuery({
    queryKey: ["preview", timing, automation_id],
    queryFn: () =>
      answer(api.POST("/api/schedule/preview", { body: timing, params: { query: { automation_id } } })),
    enabled: timing.triggers.length > 0,
    placeholderData: keepPreviousData,
    refetchInterval: 15_000,
    gcTime: 0,
  });

export const useRecentFolders = () =>
  useQuery({ queryKey: ["recent-folders"], queryFn: () => answer(api.GET("/api/folders/recent")) });

export const useFolder = (path: string) =>
  useQuery({
    queryKey: ["folder", path],
    queryFn: () => answer(api.GET("/api/folders/describe", { params: { query: { path } } })),
    enabled: path !== "",
    staleTime: 5_000,
  });

export const useSuggestions = (path: string) =>
  useQuery({
    queryKey: ["suggestions", path],
    queryFn: () => answer(api.GET("/api/folders/suggest", { params: { query: { path } } })),
    enabled: path !== "",
    staleTime: 5_000,
  });

export function definitionOf({ id, next_due_at, ...definition }: Automation): Definition {
  return definition;
}

export const saveAutomation = (body: Definition, id?: string) =>
  answer(
    id ? api.PUT("/api/automations/{id}", { ...withId(id), body }) : api.POST("/api/automations", { body }),
  );

export const runAutomation = (id: string) => answer(api.POST("/api/automations/{id}/run", withId(id)));

export const pauseAutomation = (id: string, until?: string) =>
  answer(api.POST("/api/automations/{id}/pause", { ...withId(id), body: { until } }));

export const resumeAutomation = (id: string) => answer(api.POST("/api/automations/{id}/resume", withId(id)));

export const changeGrant = (id: string, grant: string, revoke: boolean) =>
  answer(api.POST("/api/automations/{id}/grants", { ...withId(id), body: { grant, revoke } }));

export const duplicateAutomation = (id: string) =>
  answer(api.POST("/api/automations/{id}/duplicate", withId(id)));

export const restoreAutomation = (id: string) =>
  answer(api.POST("/api/automations/{id}/restore", withId(id)));

export const deleteAutomation = (id: string, cancel_runs: boolean) =>
  answer(api.DELETE("/api/automations/{id}", { params: { path: { id }, query: { cancel_runs } } }));

export const purgeAutomation = (id: string, discard_changes: boolean) =>
  answer(api.DELETE("/api/trash/{id}", { params: { path: { id }, query: { discard_changes } } }));
