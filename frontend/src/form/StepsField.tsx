import clsx from "clsx";
import { ArrowDown, ArrowUp, MessageSquare, Plus, SquareTerminal, X } from "lucide-react";
import { useState } from "react";
import type { Step } from "../api/types";
import { isCommand, stepsOf, textOf } from "../lib/definitions";
import { useLatest } from "../lib/hooks";
import { replaced, without } from "../lib/lists";
import { Button, IconButton } from "../ui/Button";
import { TextArea } from "../ui/Input";
import { type Option, Select } from "../ui/Select";
import { toast } from "../ui/Toasts";
import { FieldError } from "./Field";
import { type FieldProps, messageAt } from "./fields";
import css from "./StepsField.module.css";

const KINDS: Option<keyof Step>[] = [
  { value: "prompt", label: "Prompt", note: "for the agent" },
  { value: "run", label: "Command", note: "runs as you" },
];

export function StepsField({ definition, change, error }: FieldProps) {
  const steps = stepsOf(definition);
  const [added, setAdded] = useState<number>();
  const set = (next: Step[]) => {
    const [only] = next;
    const plain = next.length === 1 && only && !isCommand(only);
    change(plain ? { prompt: textOf(only), steps: [] } : { prompt: "", steps: next });
  };
  const move = (from: number, to: number) => set(without(steps, from).toSpliced(to, 0, steps[from] ?? {}));
  const add = () => {
    setAdded(steps.length);
    set([...steps, { prompt: "" }]);
  };
  const putBack = useLatest((index: number, step: Step) => set(steps.toSpliced(index, 0, step)));
  const remove = (index: number, step: Step) => {
    set(without(steps, index));
    const undo = { label: "Undo", onClick: () => putBack.current(index, step) };
    if (textOf(step)) toast(`Removed step ${index + 1}`, undo);
  };
  const blamed = steps.findIndex((_, index) => messageAt(error, `steps[${index}]`));

  return (
    <div className={css.steps}>
      {steps.map((step, index) => {
        const kind = isCommand(step) ? "run" : "prompt";
        const message = index === Math.max(blamed, 0) ? messageAt(error, "prompt", "steps") : undefined;
        const name = `${kind === "run" ? "Command" : "Prompt"}${steps.length > 1 ? ` of step ${index + 1}` : ""}`;
        return (
          <div key={index} className={css.step}>
            <div className={css.box}>
              <TextArea
                aria-label={name}
                aria-invalid={!!message}
                autoFocus={index === added}
                spellCheck={kind === "prompt"}
                className={clsx(css.text, css[kind], steps.length === 1 && css.alone)}
                placeholder={kind === "run" ? "make test" : "What should the agent do on each run?"}
                value={textOf(step)}
                onChange={({ target }) => set(replaced(steps, index, { [kind]: target.value }))}
              />
              <div className={css.bar}>
                <Select
                  label="Kind of step"
                  icon={kind === "run" ? SquareTerminal : MessageSquare}
                  className={css.kind}
                  value={kind}
                  options={KINDS}
                  onChange={(next) => set(replaced(steps, index, { [next]: textOf(step) }))}
                />
                {index === steps.length - 1 && (
                  <Button small variant="ghost" icon={Plus} onClick={add}>
                    Add step
                  </Button>
                )}
                {steps.length > 1 && (
                  <span className={css.order}>
                    <span>Step {index + 1}</span>
                    <IconButton
                      small
                      icon={ArrowUp}
                      label="Move up"
                      disabled={index === 0}
                      onClick={() => move(index, index - 1)}
                    />
                    <IconButton
                      small
                      icon={ArrowDown}
                      label="Move down"
                      disabled={index === steps.length - 1}
                      onClick={() => move(index, index + 1)}
                    />
                    <IconButton small icon={X} label="Remove step" onClick={() => remove(index, step)} />
                  </span>
                )}
              </div>
            </div>
            <FieldError message={message} />
          </div>
        );
      })}
    </div>
  );
}
