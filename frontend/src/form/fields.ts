import { fieldOf } from "../api/client";
import type { Definition } from "../api/types";

/** What every part of the form is given. `error` is the last refusal to save. */
export type FieldProps = {
  definition: Definition;
  change: (changes: Partial<Definition>) => void;
  error: Error | null;
};

/** The error's message, if it is about one of these fields or something inside them. */
export function messageAt(error: Error | null, ...fields: string[]) {
  const at = fieldOf(error);
  const hit = fields.some(
    (field) => at === field || at.startsWith(`${field}.`) || at.startsWith(`${field}[`),
  );
  return hit ? error?.message : undefined;
}
