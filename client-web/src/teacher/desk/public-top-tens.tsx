import type { VNode } from "preact";
import { getLeaderboard } from "../../protocol/http";
import { BoardChooser } from "../../screens/top-tens";
import { request } from "../api";
import { Section } from "../class/section";
import { RemovableScores } from "../removable-scores";

export function PublicTopTens(): VNode {
  return (
    <div class="stack">
      <div class="class-head">
        <h1>Public top tens</h1>
      </div>
      <Section
        title="What everybody sees"
        about="Anybody who opens Ludus on this server sees these. Any teacher can remove a score, such as one under an unkind name."
        class="class-scores"
      >
        <BoardChooser>
          {(choice) => (
            <RemovableScores
              choice={choice}
              load={getLeaderboard}
              remove={(result) => request("delete", "/teacher/results/{result}", { path: { result } })}
              whatStays="If it was made in a lesson, it stays in that class’s reports."
            />
          )}
        </BoardChooser>
      </Section>
    </div>
  );
}
