import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Name } from "../name";

const fewestRows = 7;

// Room is made for the longest name, within these numbers of letters.
const fewestLetters = 9;
const mostLetters = 16;

/** Who has joined. The names are as large as their number and length allow. */
export function Arrivals({ projection }: { projection: Http.Projection }): VNode {
  const { names, present } = projection;
  const columns = names.length > 36 ? 4 : names.length > 16 ? 3 : 2;
  const rows = Math.max(fewestRows, Math.ceil(names.length / columns));
  const letters = Math.min(mostLetters, Math.max(fewestLetters, ...names.map(({ length }) => length)));
  return (
    <section class="show">
      <div class="show-head">
        <h1>
          <bdi>{projection.class}</bdi>
        </h1>
        <p class="head-count">
          <b>{present}</b> here
        </p>
      </div>
      <div class="show-body">
        {names.length === 0 ? (
          <p class="big-words soft">Who will be first?</p>
        ) : (
          <ul
            class="arrivals"
            aria-label="Who has joined"
            style={{ "--columns": columns, "--rows": rows, "--letters": letters }}
          >
            {names.map((name) => (
              <li key={name}>
                <Name name={name} among={names} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
