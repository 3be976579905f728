import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inWordsOfForm } from "../../options/fields";
import type { OptionProps } from "../../options/option";
import { Check, OneOf, SomeOf } from "../../ui/choices";
import { Button, Form, Problem, TextField } from "../../ui/controls";
import { confirmation, Dialog } from "../../ui/dialog";
import { useLoaded, useTask } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { conjugations, describeForms, type Level, type LevelStore, moods, type Slot, tenses, voices } from "./levels";

const slotNumbers = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, String(number)] as const);
const blank: Level = {
  tenses: ["pres"],
  moods: ["ind"],
  voices: ["act"],
  conjugations: conjugations.map(([value]) => value),
};
const labels = ["Name", "Tenses", "Moods", "Voices", "Conjugations"].map((label) => ({
  key: label.toLowerCase(),
  label,
}));

function LevelEditor({
  slot,
  levels,
  onSaved,
  close,
}: {
  slot: Slot;
  levels: LevelStore;
  onSaved: (level: number) => void;
  close: () => void;
}): VNode {
  const shell = useShell();
  const [first] = useState<Level>({ ...(slot.rules ?? blank), name: slot.own ? slot.rules?.name : "" });
  const [rules, setRules] = useState(first);
  const [level, setLevel] = useState(slot.level);
  const task = useTask();
  const change = (part: Partial<Level>): void => setRules({ ...rules, ...part });
  const save = async (): Promise<void> => {
    await levels.save(level, { ...rules, name: rules.name?.trim() ? rules.name : undefined });
    onSaved(level);
    close();
  };
  const saveOrAsk = async (): Promise<void> => {
    const held = (await levels.list()).find((each) => each.level === level);
    // Under its old name and number, it is the same level, mended. A locked one gets the server's refusal.
    const isSameLevel = slot.own && level === slot.level && held?.rules?.name === rules.name;
    if (!held?.own || !held.rules || held.locked || isSameLevel) return save();
    const consequence = `Level ${level} is “${held.rules.name ?? ""}”: ${describeForms(held.rules)}. To keep both, cancel and choose another number.`;
    shell.open(confirmation("Replace the level", consequence, () => task.run(save)));
  };
  const isChanged = JSON.stringify(rules) !== JSON.stringify(first);
  return (
    <Dialog title="A level of your own" close={close} game="parimpar" unsaved={isChanged && "This level is not saved."}>
      <Form onSubmit={() => task.run(saveOrAsk)}>
        <TextField label="Name" value={rules.name ?? ""} onText={(name) => change({ name })} />
        <SomeOf
          label="Tenses"
          choices={tenses}
          values={rules.tenses}
          onChange={(values) => change({ tenses: values })}
        />
        <div class="side-by-side">
          <SomeOf
            label="Moods"
            choices={moods}
            values={rules.moods ?? []}
            onChange={(values) => change({ moods: values })}
          />
          <SomeOf
            label="Voices"
            choices={voices}
            values={rules.voices ?? []}
            onChange={(values) => change({ voices: values })}
          />
        </div>
        <SomeOf
          label="Conjugations"
          choices={conjugations}
          values={rules.conjugations ?? []}
          onChange={(values) => change({ conjugations: values })}
        />
        <Check
          label="Deal deponents"
          about="They count as passive."
          value={rules.deponents ?? false}
          onChange={(deponents) => change({ deponents })}
        />
        <OneOf
          label="Save as level"
          about={`It takes that level’s place for ${levels.audience}, and is unranked.`}
          choices={slotNumbers}
          value={level}
          onChange={setLevel}
        />
        <div class="dialog-foot">
          <Problem refusal={inWordsOfForm(labels, task.refusal)} />
          <div class="actions end">
            <Button look="main">Save the level</Button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}

function aboutSlot(slot: Slot | undefined): string {
  if (!slot) return "Loading…";
  if (!slot.rules) return "This slot is for a level of your own, and is still empty.";
  const owner = slot.own ? `Your own${slot.locked ? ", locked" : ""}: ` : "";
  return `${owner}${slot.rules.name ?? ""}: ${describeForms(slot.rules)}. A group pays ${slot.rules.value ?? 0}.`;
}

/** Chooses among the eight levels, and leads to changing them. */
export function LevelField({ value: level = 1, set, levels }: Omit<OptionProps<number>, "form">): VNode {
  const app = useShell();
  const [revision, setRevision] = useState(0);
  const slot = useLoaded(String(revision), levels.list).value?.find((each) => each.level === level);
  const task = useTask();
  const reload = (): void => setRevision((before) => before + 1);
  const choose = (saved: number): void => {
    set(saved);
    reload();
  };
  const reset = confirmation("Drop the level", "The slot goes back to what it first held.", () =>
    task.run(() => levels.drop(level).then(reload)),
  );
  return (
    <>
      <OneOf
        label="Level"
        about={<span role="status">{aboutSlot(slot)}</span>}
        choices={slotNumbers}
        value={level}
        onChange={set}
      />
      {slot && (
        <div class="actions">
          <Button
            onClick={() =>
              app.open((close) => <LevelEditor slot={slot} levels={levels} onSaved={choose} close={close} />)
            }
          >
            {slot.own ? "Edit or copy" : "Make my own"}
          </Button>
          {slot.own && (
            <Button icon="lock" onClick={() => task.run(() => levels.lock(level, !slot.locked).then(reload))}>
              {slot.locked ? "Unlock" : "Lock"}
            </Button>
          )}
          {slot.own && !slot.locked && <Button onClick={() => app.open(reset)}>Drop</Button>}
        </div>
      )}
      <Problem refusal={task.refusal} />
    </>
  );
}
