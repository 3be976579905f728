import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../protocol/types";
import { TopTenTable } from "../screens/top-ten";
import type { BoardChoice } from "../screens/top-tens";
import { Await, Button } from "../ui/controls";
import { confirmation } from "../ui/dialog";
import { number } from "../ui/format";
import { useLoaded } from "../ui/hooks";
import { useShell } from "../ui/shell";
import { request } from "./api";

interface Props {
  choice: BoardChoice;
  load: (choice: BoardChoice) => Promise<Http.Leaderboard>;
  /** The path below which the API has the scores, by their ids. */
  resultsPath: string;
  /** What a removal leaves alone. */
  whatStays: string;
}

/** A top ten with a button that takes each score off. */
export function RemovableScores({ choice, load, resultsPath, whatStays }: Props): VNode {
  const shell = useShell();
  const [removals, setRemovals] = useState(0);
  const loaded = useLoaded(JSON.stringify([choice, removals]), () => load(choice));
  const removeButton = ({ id, name, score }: Http.Entry): VNode => {
    const remove = (): Promise<void> =>
      request("DELETE", `${resultsPath}/${id}`).then(() => setRemovals((before) => before + 1));
    const ask = confirmation(
      "Remove the score",
      `The score of ${number(score)} by ${name} leaves every top ten for good. ${whatStays}`,
      () => shell.attempt(remove),
    );
    return (
      <Button look="brief" icon="close" label={`Remove ${number(score)} by ${name}`} onClick={() => shell.open(ask)}>
        Remove
      </Button>
    );
  };
  return <Await loaded={loaded}>{(table) => <TopTenTable table={table} action={removeButton} />}</Await>;
}
