import type { VNode } from "preact";
import type { BoardChoice } from "../../protocol/http";
import type { Http } from "../../protocol/types";
import { BoardChooser } from "../../screens/top-tens";
import { LinkButton } from "../../ui/controls";
import { request } from "../api";
import { RemovableScores } from "../removable-scores";
import { publicTopTensLink } from "../routes";
import type { ClassProps } from "./managed-class";
import { Section } from "./section";

function withRealNames(table: Http.Leaderboard, pupils: Http.Pupil[]): Http.Leaderboard {
  const realName = (shown: string): string => pupils.find(({ shown_name }) => shown_name === shown)?.name ?? shown;
  return { ...table, entries: table.entries.map((entry) => ({ ...entry, name: realName(entry.name) })) };
}

export function ClassTopTens({ schoolClass: { path, pupils, public_scores } }: ClassProps): VNode {
  const audience = public_scores ? "They are in the public top tens too." : "Nobody outside the class sees them.";
  const load = async ({ board: id, ...query }: BoardChoice): Promise<Http.Leaderboard> =>
    withRealNames(await request("get", "/classes/{class}/leaderboards/{id}", { path: { ...path, id }, query }), pupils);
  return (
    <Section
      title="Top tens of the class"
      about={`${audience} Games on your own words or levels, or dealt towards weak forms, are not ranked.`}
      actions={<LinkButton href={publicTopTensLink}>Public top tens</LinkButton>}
      class="class-scores"
    >
      <BoardChooser>
        {(choice) => (
          <RemovableScores
            choice={choice}
            load={load}
            remove={(result) => request("delete", "/classes/{class}/results/{result}", { path: { ...path, result } })}
            whatStays="It stays in your reports."
          />
        )}
      </BoardChooser>
    </Section>
  );
}
