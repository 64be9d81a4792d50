import type { Access, Definition, Step } from "../api/types";

export const ACCESS: Record<Access, { label: string; meaning: string }> = {
  "read-only": { label: "Read-only", meaning: "Edits are refused. Commands need a grant, or ask you." },
  ask: { label: "Ask", meaning: "Edits in its workspace. The rest needs a grant, or asks." },
  full: { label: "Full", meaning: "Never asks. It can run, change or delete anything that you can." },
};

export function stepsOf(definition: Definition): Step[] {
  return definition.steps.length ? definition.steps : [{ prompt: definition.prompt }];
}

export const isCommand = (step: Step) => step.run !== undefined;

export const textOf = (step: Step) => step.run ?? step.prompt ?? "";

export const usesAgent = (definition: Definition) => !stepsOf(definition).every(isCommand);
