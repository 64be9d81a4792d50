import type { components } from "./schema";

type Schemas = components["schemas"];

/** A field with a default is optional in the schema, but the backend always sends it. */
export type Sent<T> = T extends object
  ? { [K in keyof T]-?: K extends keyof Exceptions ? Exceptions[K] : Sent<Exclude<T[K], undefined>> }
  : T;

type Exceptions = {
  steps: Step[]; // a step leaves out the key that it does not use
  times: string[]; // Litestar describes this tuple as holding anything
};

export type Step = Schemas["Step"];
export type Definition = Sent<Schemas["Definition"]>;
export type Access = Definition["access"];
export type Timing = Sent<Schemas["Timing"]>;
export type Trigger = Timing["triggers"][number];
export type Every = Sent<Schemas["Every"]>;
export type Automation = Sent<Schemas["Automation"]>;
export type Card = Sent<Schemas["Card"]>;
export type Detail = Sent<Schemas["Detail"]>;
export type Template = Sent<Schemas["Template"]>;
export type Run = Sent<Schemas["Run"]>;
export type Entry = Sent<Schemas["Entry"]>;
export type Part<T extends Entry["body"]["type"]> = Extract<Entry["body"], { type: T }>;
export type AgentInfo = Sent<Schemas["AgentInfo"]>;
export type Settings = Sent<Schemas["Settings"]>;
export type SettingsPatch = Schemas["Settings"];
export type Problem = Schemas["Problem"];
export type Tally = Schemas["Tally"];
export type Hold = Schemas["Hold"];
export type Upcoming = Schemas["Upcoming"];
export type ServerEvent = Sent<Schemas["Hello" | "Changed" | "ShowWindow" | "PickFolder" | "FolderPicked"]>;
export type Topic = Schemas["Changed"]["topic"];
export type SchedulePreview = Sent<Schemas["Preview"]>;
export type AppStatus = Sent<Schemas["AppStatus"]>;
