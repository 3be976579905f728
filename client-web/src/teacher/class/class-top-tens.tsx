import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { TopTenTable } from "../../screens/top-ten";
import { type BoardChoice, BoardChooser } from "../../screens/top-tens";
import { Await, Button } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { number } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import type { ClassProps } from "./managed-class";
import { Section } from "./section";

function Scores({ path, board, period, per }: BoardChoice & { path: string }): VNode {
  const shell = useShell();
  const [removals, setRemovals] = useState(0);
  const query = `${path}/leaderboards/${board}?period=${period}&per=${per}`;
  const loaded = useLoaded(`${query} ${removals}`, () => request<Http.Leaderboard>("GET", query));
  const removeButton = ({ id, name, score }: Http.Entry): VNode => {
    const ask = confirmation(
      "Remove the score",
      `The score of ${number(score)} by ${name} leaves every top ten for good. It stays in your reports.`,
      () => shell.attempt(() => request("DELETE", `${path}/results/${id}`).then(() => setRemovals(removals + 1))),
    );
    return (
      <Button look="brief" icon="close" label={`Remove ${number(score)} by ${name}`} onClick={() => shell.open(ask)}>
        Remove
      </Button>
    );
  };
  return <Await loaded={loaded}>{(table) => <TopTenTable table={table} action={removeButton} />}</Await>;
}

export function ClassTopTens({ schoolClass: { path, public_scores } }: ClassProps): VNode {
  const audience = public_scores ? "They are in the public top tens too." : "Nobody outside the class sees them.";
  return (
    <Section
      title="Top tens of the class"
      about={`${audience} Games on your own words or levels, or dealt towards weak forms, are not ranked.`}
      class="class-scores"
    >
      <BoardChooser>{(choice) => <Scores path={path} {...choice} />}</BoardChooser>
    </Section>
  );
}
