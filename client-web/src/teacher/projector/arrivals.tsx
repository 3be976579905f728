import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Name } from "../name";
import { teamsOf } from "./shown";
import { TeamSheets } from "./team-sheets";

const fewestRows = 7;

// Room is made for the longest name, within these numbers of letters.
const fewestLetters = 9;
const mostLetters = 16;

/** The names are as large as their number and length allow. */
function Names({ names }: { names: string[] }): VNode {
  if (names.length === 0) return <p class="big-words soft">Who will be first?</p>;
  const columns = names.length > 36 ? 4 : names.length > 16 ? 3 : 2;
  const rows = Math.max(fewestRows, Math.ceil(names.length / columns));
  const letters = Math.min(mostLetters, Math.max(fewestLetters, ...names.map(({ length }) => length)));
  return (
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
  );
}

/** Who has joined, and in which team. */
export function Arrivals({ projection }: { projection: Http.Projection }): VNode {
  const teams = teamsOf(projection);
  return (
    <section class="show gathering">
      <div class="show-head">
        <h1>
          <bdi>{projection.class}</bdi>
          {teams.length > 0 && <small>Find your team</small>}
          {projection.together && <small>We all play together, for one goal</small>}
        </h1>
        <p class="head-count">
          <b>{projection.present}</b> here
        </p>
      </div>
      <div class="show-body">
        {teams.length > 0 ? <TeamSheets teams={teams} /> : <Names names={projection.names} />}
      </div>
    </section>
  );
}
