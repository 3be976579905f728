import type { VNode } from "preact";
import type { Parimpar } from "../../protocol/types";
import { KeysHelp } from "../tiles/keys-help";
import { OptionsHelp } from "../tiles/options-help";
import { Trio } from "./cards";
import { describeForms, type Level } from "./levels";

export function Help({ table, seconds, macrons, dealt }: Parimpar.Options & { dealt?: Level }): VNode {
  return (
    <>
      <p class="lead">Find groups of three verb forms.</p>
      <p>
        A card has six properties: colour, person, number, mood, tense and voice. In each of them, the three cards must
        be <b>all alike</b> or <b>all different</b>. Which verbs they are does not matter, and any reading of a spelling
        counts. Red cards have a circle, green a triangle and blue a square.
      </p>
      {dealt && <p>This level deals: {describeForms(dealt)}.</p>}
      <OptionsHelp seconds={seconds} macrons={macrons} />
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
      {table === "shared" && (
        <p>Everybody grabs from one table. A card that somebody else has just taken costs you nothing.</p>
      )}
      <h3>Points</h3>
      <p>
        A group pays {dealt?.value ?? "20 to 70, by the level"}, and 20 more if its tenses differ. A cleared table adds
        50, and a right “no more matches” 2 for each card on the table. A wrong group costs 20, a wrong claim 5, each
        card shown 10, a hint 3, and every five seconds 1.
      </p>
      <KeysHelp />
    </>
  );
}
