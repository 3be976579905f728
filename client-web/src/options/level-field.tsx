import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../protocol/games";
import { type Choices, OneOf } from "../ui/choices";
import { Button, Form, FormEnd, Problem } from "../ui/controls";
import { confirmation, Dialog } from "../ui/dialog";
import { useLoaded, useTask } from "../ui/hooks";
import { useShell } from "../ui/shell";
import type { Level, LevelStore, Slot } from "./levels";
import { type FieldProps, PlainField, withLabel } from "./plain-field";

type Props = FieldProps & { game: string; levels: LevelStore };

const slotNumbers = ({ max = 0 }: Option): Choices<number> =>
  Array.from({ length: max }, (_, at) => [at + 1, String(at + 1)]);

const isNarrow = (field?: Option): boolean => field?.choices?.length === 2;

/** Two narrow fields that follow each other share a row. */
function inRows([first, ...rest]: Option[]): Option[][] {
  if (!first) return [];
  const partners = isNarrow(first) && isNarrow(rest[0]) ? 1 : 0;
  return [[first, ...rest.slice(0, partners)], ...inRows(rest.slice(partners))];
}

/** `set` gets the number under which the level has been saved. */
function LevelEditor({ option, set, game, levels, slot, close }: Props & { slot: Slot; close: () => void }): VNode {
  const { fields = [] } = option;
  const blank = Object.fromEntries(fields.map((field) => [field.name, field.default]));
  const shell = useShell();
  const [first] = useState<Level>({ ...(slot.rules ?? blank), name: slot.own ? slot.rules?.name : undefined });
  const [rules, setRules] = useState(first);
  const [level, setLevel] = useState(slot.level);
  const task = useTask();
  const control = (field: Option): VNode => (
    <PlainField
      key={field.name}
      option={field}
      value={rules[field.name]}
      set={(value) => setRules({ ...rules, [field.name]: value })}
    />
  );
  const save = async (): Promise<void> => {
    await levels.save(level, rules);
    set(level);
    close();
  };
  const saveOrAsk = async (): Promise<void> => {
    const held = (await levels.list()).find((each) => each.level === level);
    // Under its old name and number, it is the same level, mended. A locked one gets the server's refusal.
    const isSameLevel = slot.own && level === slot.level && held?.rules?.name === rules.name;
    if (!held?.own || !held.rules || held.locked || isSameLevel) return save();
    const consequence = `Level ${level} is “${held.rules.name ?? ""}”: ${held.about ?? ""}. To keep both, cancel and choose another number.`;
    shell.open(confirmation("Replace the level", consequence, () => task.run(save)));
  };
  const isChanged = JSON.stringify(rules) !== JSON.stringify(first);
  return (
    <Dialog title="A level of your own" close={close} game={game} unsaved={isChanged && "This level is not saved."}>
      <Form onSubmit={() => task.run(saveOrAsk)}>
        {inRows(fields).map((row, at) =>
          row.length > 1 ? (
            <div key={at} class="side-by-side">
              {row.map(control)}
            </div>
          ) : (
            row.map(control)
          ),
        )}
        <OneOf
          label="Save as level"
          about={`It takes that level’s place for ${levels.audience}. ${option.about}`}
          choices={slotNumbers(option)}
          value={level}
          onChange={setLevel}
        />
        <FormEnd refusal={withLabel(fields, rules, task.refusal)} isPinned>
          <Button look="main">Save the level</Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}

function aboutSlot(slot: Slot | undefined): string {
  if (!slot) return "Loading…";
  if (!slot.rules) return "This slot is for a level of your own, and is still empty.";
  const owner = slot.own ? `Your own${slot.locked ? ", locked" : ""}: ` : "";
  return `${owner}${slot.rules.name ?? ""}: ${slot.about ?? ""}. A group pays ${slot.rules.value ?? 0}.`;
}

/** Chooses among the levels, and leads to changing them. */
export function LevelField(props: Props): VNode {
  const { option, value, set, levels } = props;
  const level = Number(value ?? option.default);
  const shell = useShell();
  const [revision, setRevision] = useState(0);
  const slot = useLoaded(String(revision), levels.list).value?.find((each) => each.level === level);
  const task = useTask();
  const reload = (): void => setRevision((before) => before + 1);
  const choose = (saved: unknown): void => {
    set(saved);
    reload();
  };
  const reset = confirmation("Drop the level", "The slot goes back to what it first held.", () =>
    task.run(() => levels.drop(level).then(reload)),
  );
  return (
    <>
      <OneOf
        label={option.label}
        about={<span role="status">{aboutSlot(slot)}</span>}
        choices={slotNumbers(option)}
        value={level}
        onChange={set}
      />
      {slot && (
        <div class="actions">
          <Button
            onClick={() => shell.open((close) => <LevelEditor {...props} slot={slot} set={choose} close={close} />)}
          >
            {slot.own ? "Edit or copy" : "Make my own"}
          </Button>
          {slot.own && (
            <Button icon="lock" onClick={() => task.run(() => levels.lock(level, !slot.locked).then(reload))}>
              {slot.locked ? "Unlock" : "Lock"}
            </Button>
          )}
          {slot.own && !slot.locked && <Button onClick={() => shell.open(reset)}>Drop</Button>}
        </div>
      )}
      <Problem refusal={task.refusal} />
    </>
  );
}
