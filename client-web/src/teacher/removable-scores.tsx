import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardChoice } from "../protocol/http";
import type { Http } from "../protocol/types";
import { TopTenTable } from "../screens/top-ten";
import { Await, Button } from "../ui/controls";
import { confirmation } from "../ui/dialog";
import { number } from "../ui/format";
import { useLoaded } from "../ui/hooks";
import { useShell } from "../ui/shell";

interface Props {
  choice: BoardChoice & { settings?: string };
  load: (choice: BoardChoice) => Promise<Http.Leaderboard>;
  remove: (result: string) => Promise<unknown>;
  /** What a removal leaves alone. */
  whatStays: string;
  above?: (table: Http.Leaderboard) => ComponentChild;
}

/** A top ten with a button that takes each score off. */
export function RemovableScores({ choice, load, remove, whatStays, above }: Props): VNode {
  const shell = useShell();
  const [removals, setRemovals] = useState(0);
  const loaded = useLoaded(JSON.stringify([choice, removals]), () => load(choice));
  const removeButton = ({ id, name, score }: Http.Entry): VNode => {
    const ask = confirmation(
      "Remove the score",
      `The score of ${number(score)} by ${name} leaves every top ten for good. ${whatStays}`,
      () => shell.attempt(() => remove(String(id)).then(() => setRemovals((before) => before + 1))),
    );
    return (
      <Button look="brief" icon="close" label={`Remove ${number(score)} by ${name}`} onClick={() => shell.open(ask)}>
        Remove
      </Button>
    );
  };
  return (
    <Await loaded={loaded}>
      {(table) => (
        <>
          {above?.(table)}
          <TopTenTable table={table} action={removeButton} />
        </>
      )}
    </Await>
  );
}
