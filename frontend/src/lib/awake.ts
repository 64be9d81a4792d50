import type { AppStatus } from "../api/types";

export const LID = "A closed lid still sleeps.";

export function awakeNow({ held, wanted, problem }: AppStatus["keep_awake"]) {
  if (held) return `Staying awake now. ${LID}`;
  return wanted ? `It may sleep. ${problem ?? ""}` : "Free to sleep now.";
}
