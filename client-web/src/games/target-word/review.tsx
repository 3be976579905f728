import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TargetWord } from "../../protocol/types";
import { nameAt } from "../../protocol/view";
import { OneOf } from "../../ui/choices";
import { Await } from "../../ui/controls";
import { count, number } from "../../ui/format";
import { Table } from "../../ui/table";
import type { Seen } from "../game";
import { useReview } from "../review";
import { Chart } from "./chart";
import { Glosses } from "./glosses";

type Search = TargetWord.Review["players"][number];

/** The review stars out a probe that is unfit for a class. Its own player has it among the probes. */
function Steps({ steps, probes }: Search & { probes: { word: string }[] }): VNode {
  const rows = steps.map(({ word, result, left, best, examples }, index) => ({
    key: index,
    cells: [
      index + 1,
      <b>{(probes[index]?.word ?? word).toUpperCase()}</b>,
      <span class={`answer ${result}`}>{result}</span>,
      <>
        {number(left)} <small>{result !== "found" && examples.join(", ")}</small>
      </>,
      best === word ? "the same" : best.toUpperCase(),
    ],
  }));
  return (
    <Table
      label="Probes"
      columns={[["Number", "place"], ["Probe"], ["Answer"], ["Left", "wide"], ["Best probe"]]}
      rows={rows}
    />
  );
}

export function Review({ player, view }: Seen<TargetWord.Types>): VNode {
  const review = useReview<TargetWord.Review>(player);
  const [seat, setSeat] = useState(view.you ?? 0);
  return (
    <Await loaded={review}>
      {({ players }) => {
        const search = players[seat];
        if (!search) return null;
        const { target, candidates, certain_after: certainAfter } = search;
        return (
          <>
            {players.length > 1 && (
              <OneOf
                label="Player"
                choices={players.map((_, at) => [at, nameAt(view, at)])}
                value={seat}
                onChange={setSeat}
              />
            )}
            <h2>Words that were still possible</h2>
            <p>
              The target, <b>{target.toUpperCase()}</b>, was one of {count(candidates, "word", "words")}.{" "}
              {certainAfter !== null && `It was certain after ${count(certainAfter, "probe", "probes")}. `}
              {players.length > 1 && "The dashed lines are the other players."}
            </p>
            <Glosses {...search} />
            {search.steps.length > 0 && (
              <>
                <Chart
                  lines={players.map((each) => [each.candidates, ...each.steps.map(({ left }) => left)])}
                  chosen={seat}
                />
                <Steps {...search} probes={view.state.players[seat]?.probes ?? []} />
              </>
            )}
          </>
        );
      }}
    </Await>
  );
}
