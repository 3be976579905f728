import type { VNode } from "preact";
import { firstGarbledLine, mebibyte, readText } from "../files/text";
import { inUnit, type OptionValues } from "../protocol/games";
import { Refusal } from "../protocol/refusal";
import { Button, FileField, Problem } from "../ui/controls";
import { useTask } from "../ui/hooks";
import type { FieldProps } from "./plain-field";

/** The list in a JSON file, which may also be under that name among other options. The server checks its items. */
async function readDeal(file: File, name: string): Promise<unknown[]> {
  const text = await readText(file, mebibyte);
  const line = firstGarbledLine(text);
  if (line) throw new Refusal("bad_option", `Line ${line} of that file is not in UTF-8. Save the file as UTF-8.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal("bad_option", `That file is not JSON: ${(error as Error).message}.`);
  }
  const list = Array.isArray(json) ? json : (json as OptionValues | null)?.[name];
  if (!Array.isArray(list)) throw new Refusal("bad_option", `That file holds no list of ${name}.`);
  return list as unknown[];
}

export function DealField({ option: { name, label, about }, value, set }: FieldProps): VNode {
  const task = useTask();
  return (
    <>
      <FileField label={label} about={about} onFile={(file) => task.run(() => readDeal(file, name).then(set))} />
      <Problem refusal={task.refusal} />
      {Array.isArray(value) && (
        <p role="status">
          The deal has {inUnit(value.length, name)}.{" "}
          <Button look="quiet" onClick={() => set(undefined)}>
            Drop it
          </Button>
        </p>
      )}
    </>
  );
}
