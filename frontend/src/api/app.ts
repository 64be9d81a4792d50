import { useMutation, useQuery } from "@tanstack/react-query";
import { cache } from "./cache";
import { answer, api } from "./client";
import type { SettingsPatch } from "./types";

export const useStatus = () =>
  useQuery({ queryKey: ["status"], queryFn: () => answer(api.GET("/api/status")) });

export const useSettings = () =>
  useQuery({ queryKey: ["settings"], queryFn: () => answer(api.GET("/api/settings")) });

export const useChangeSettings = () =>
  useMutation({
    mutationFn: (body: SettingsPatch) => answer(api.PATCH("/api/settings", { body })),
    scope: { id: "settings" }, // one at a time, so that the last change wins
  }).mutate;

export const useStorage = () =>
  useQuery({ queryKey: ["storage"], queryFn: () => answer(api.GET("/api/storage")), staleTime: 0 });

export const useTidy = () =>
  useMutation({
    mutationFn: () => answer(api.POST("/api/tidy")),
    onSuccess: (storage) => cache.setQueryData(["storage"], storage),
  });

export const quit = () => answer(api.POST("/api/quit"));

/** Shortens a path in the user's home to start with `~`. */
export function useShortPath() {
  const home = useStatus().data?.home_folder;
  return (path: string) =>
    home && path.startsWith(home) && /^([\\/]|$)/.test(path.slice(home.length))
      ? `~${path.slice(home.length)}`
      : path;
}
