import type { Definition } from "../api/types";

/**
 * A draft holds only the keys that were touched, so that a pause given meanwhile is not undone.
 * Grants come and go meanwhile too, so of those it holds only the difference.
 */
type Unsaved = Partial<Definition> & { granted?: string[]; revoked?: string[] };

const except = (list: string[], others: string[]) => list.filter((item) => !others.includes(item));

export function withDraft(saved: Definition, draft: string | null): Definition {
  const { granted = [], revoked = [], ...touched }: Unsaved = JSON.parse(draft ?? "{}");
  const grants = [...except(saved.grants, revoked), ...except(granted, saved.grants)];
  return { ...saved, ...touched, grants };
}

export function redraft(
  saved: Definition,
  draft: string | null,
  { grants, ...touched }: Partial<Definition>,
) {
  const difference = grants && {
    granted: except(grants, saved.grants),
    revoked: except(saved.grants, grants),
  };
  return JSON.stringify({ ...JSON.parse(draft ?? "{}"), ...touched, ...difference });
}
