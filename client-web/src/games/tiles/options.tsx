import type { VNode } from "preact";
import { describeChapters } from "../../options/chapters";
import { type Option, OptionFields, type OptionProps } from "../../options/option";
import { Button, FileField, Problem } from "../../ui/controls";
import { count, duration } from "../../ui/format";
import { useTask } from "../../ui/hooks";
import { readDeal } from "./deal-file";
import type { TileTypes } from "./tile";
import { VocabularyField } from "./vocabulary-field";

type Shared = Pick<TileTypes["options"], "vocabulary" | "chapters" | "macrons" | "seconds" | "seed"> & {
  tiles?: unknown[];
};

const fields = new OptionFields<Shared>();

function DealField({ value, set, example }: OptionProps<unknown[]> & { example: string }): VNode {
  const task = useTask();
  return (
    <>
      <FileField
        label="A fixed deal"
        about={`A JSON file with tiles of your own: [${example}, …]. Unranked.`}
        onFile={(file) => task.run(async () => set(await readDeal(file)))}
      />
      <Problem refusal={task.refusal} />
      {value && (
        <p role="status">
          The deal has {count(value.length, "tile", "tiles")}.{" "}
          <Button look="quiet" onClick={() => set(undefined)}>
            Drop it
          </Button>
        </p>
      )}
    </>
  );
}

export const sharedOptions = (exampleTile: string): Option[] => [
  fields.custom("vocabulary", { label: "Vocabulary" }, (props) => <VocabularyField {...props} />),
  fields.flag("macrons", true, {
    label: "Show macrons",
    about: "Without them a spelling has more readings, and the game is unranked.",
    isRare: true,
  }),
  fields.number("seconds", "No limit", {
    label: "Seconds",
    about: "A time limit of up to 3600. Unranked.",
    isRare: true,
  }),
  fields.seed("seed"),
  fields.custom("tiles", { label: "A fixed deal", isRare: true }, (props) => (
    <DealField {...props} example={exampleTile} />
  )),
];

export const describeShared = ({ vocabulary, chapters, macrons, seconds }: Shared): (string | false | undefined)[] => [
  vocabulary ? `the list “${vocabulary}”` : "built-in words",
  describeChapters(chapters),
  macrons === false && "no macrons",
  seconds ? duration(seconds) : undefined,
];
