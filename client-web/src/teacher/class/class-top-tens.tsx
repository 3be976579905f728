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

function withRealNames(table: Http.Leaderboard, pupils: Http.Pupil[]): Http.Leaderboard {
  const realName = (shown: string): string => pupils.find(({ shown_name }) => shown_name === shown)?.name ?? shown;
  return { ...table, entries: table.entries.map((entry) => ({ ...entry, name: realName(entry.name) })) };
}

function Scores({ schoolClass: { path, pupils }, board, period, per }: BoardChoice & ClassProps): VNode {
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
  return (
    <Await loaded={loaded}>
      {(table) => <TopTenTable table={withRealNames(table, pupils)} action={removeButton} />}
    </Await>
  );
}

export function ClassTopTens({ schoolClass }: ClassProps): VNode {
  const audience = schoolClass.public_scores
    ? "They are in the public top tens too."
    : "Nobody outside the class sees them.";
  return (
    <Section
      title="Top tens of the class"
      about={`${audience} Games on your own words or levels, or dealt towards weak forms, are not ranked.`}
      class="class-scores"
    >
      <BoardChooser>{(choice) => <Scores schoolClass={schoolClass} {...choice} />}</BoardChooser>
    </Section>
  );
}
