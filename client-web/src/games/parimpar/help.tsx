import type { VNode } from "preact";
import { KeysHelp } from "../tiles/keys-help";
import { Trio } from "./cards";

export function Help(): VNode {
  return (
    <>
      <p class="lead">Find groups of three verb forms.</p>
      <p>
        A card has six properties: colour, person, number, mood, tense and voice. In each of them, the three cards must
        be <b>all alike</b> or <b>all different</b>. Which verbs they are does not matter, and any reading of a spelling
        counts. Red cards have a circle, green a triangle and blue a square.
      </p>
      <h3>Two examples</h3>
      <div class="example">
        <Trio
          cards={[
            ["vēnī", "blue"],
            ["vīdistī", "green"],
            ["vīcit", "red"],
          ]}
        />
        <p>
          <b>A group.</b> The colours all differ, and so do the persons. All are singular, perfect, indicative and
          active.
        </p>
        <Trio
          cards={[
            ["vincēs", "blue"],
            ["vidēbis", "red"],
            ["es", "green"],
          ]}
        />
        <p>
          <b>No group.</b> Two are future and one is present: neither all alike nor all different.
        </p>
      </div>
      <h3>The table</h3>
      <p>
        A group leaves the table, and three cards come from the stack. Try to clear both. If you see no group, press “No
        more matches”. If that is right, three more cards come, or the game ends when the stack is empty. If it is
        wrong, each further press shows one card of a group, and your next group pays nothing.
      </p>
      <h3>Points</h3>
      <p>
        A group pays 20 to 70, by the level, and 20 more if its tenses differ. A cleared table adds 50, and a right “no
        more matches” 2 for each card on the table. A wrong group costs 20, a wrong claim 5, each card shown 10, a hint
        3, and every five seconds 1.
      </p>
      <KeysHelp />
    </>
  );
}
