import { Plus } from "lucide-react";
import { useShortPath } from "../../api/app";
import { useSuggestions } from "../../api/automations";
import type { Definition } from "../../api/types";
import { useSettled } from "../../lib/hooks";
import { without } from "../../lib/lists";
import { Button } from "../../ui/Button";
import { Chip, ChipInput } from "../../ui/Chips";
import { Checkbox, Field } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import css from "./Advanced.module.css";
import { Command } from "./inputs";

type Furnishing = Pick<Definition, "copy" | "setup">;

export function Furnishings({ definition, change, error }: FieldProps) {
  const short = useShortPath();
  const { copy, setup, per_folder } = definition;
  const folders = [...new Set(definition.folders.map((folder) => folder.trim()).filter(Boolean))];
  // One folder may be written both with and without `~`.
  const keyOf = (folder: string) =>
    Object.keys(per_folder).find((key) => short(key) === short(folder)) ?? folder;
  const put = (folder: string, own: Furnishing | null) => {
    const { [keyOf(folder)]: _old, ...others } = per_folder;
    change({ per_folder: own ? { ...others, [folder]: own } : others });
  };
  const sharing = folders.find((folder) => !per_folder[keyOf(folder)]);
  return (
    <>
      <Pair folder={sharing ?? ""} value={{ copy, setup }} error={error} onChange={change} />
      {(folders.length > 1 || Object.keys(per_folder).length > 0) && (
        <Field label="By folder" error={messageAt(error, "per_folder")}>
          {folders.map((folder) => {
            const own = per_folder[keyOf(folder)];
            const value = { copy: own?.copy ?? copy, setup: own?.setup ?? setup };
            return (
              <fieldset key={folder} aria-label={short(folder)}>
                <Checkbox checked={!!own} onChange={(on) => put(folder, on ? value : null)}>
                  {short(folder)} has its own
                </Checkbox>
                {own && (
                  <div className={css.own}>
                    <Pair
                      brief
                      folder={folder}
                      value={value}
                      error={null}
                      onChange={(next) => put(folder, { ...value, ...next })}
                    />
                  </div>
                )}
              </fieldset>
            );
          })}
        </Field>
      )}
    </>
  );
}

type PairProps = {
  folder: string;
  value: Furnishing;
  error: Error | null;
  brief?: boolean;
  onChange: (changes: Partial<Furnishing>) => void;
};

function Pair({ folder, value: { copy, setup }, error, brief, onChange }: PairProps) {
  const suggested = useSuggestions(useSettled(folder, 600)).data;
  const addCopy = (pattern: string) => onChange({ copy: [...new Set([...copy, pattern])] });
  return (
    <>
      <Field label="Copy" error={messageAt(error, "copy")}>
        <ChipInput label="Add a file to copy" placeholder="Add a file or pattern…" onAdd={addCopy}>
          {copy.map((pattern, index) => (
            <Chip
              key={pattern}
              removeLabel={`Remove ${pattern}`}
              onRemove={() => onChange({ copy: without(copy, index) })}
            >
              <code>{pattern}</code>
            </Chip>
          ))}
        </ChipInput>
        <Offers
          hint={brief ? "" : "Ignored files that a new worktree needs."}
          offers={suggested?.copy.filter((pattern) => !copy.includes(pattern)) ?? []}
          onTake={addCopy}
        />
      </Field>
      <Field label="Setup" error={messageAt(error, "setup")}>
        <Command
          label="Setup command"
          placeholder="No command"
          value={setup}
          onChange={(next) => onChange({ setup: next })}
        />
        <Offers
          hint={brief ? "" : "Prepares the workspace. Its failure stops the run."}
          offers={suggested?.setup && !setup.trim() ? [suggested.setup] : []}
          onTake={(next) => onChange({ setup: next })}
        />
      </Field>
    </>
  );
}

function Offers({
  hint,
  offers,
  onTake,
}: {
  hint: string;
  offers: string[];
  onTake: (offer: string) => void;
}) {
  if (!hint && offers.length === 0) return null;
  return (
    <div className={css.offers}>
      {hint}
      {offers.map((offer) => (
        <Button
          key={offer}
          small
          icon={Plus}
          title="Suggested by the folder's files"
          onClick={() => onTake(offer)}
        >
          <code>{offer}</code>
        </Button>
      ))}
    </div>
  );
}
