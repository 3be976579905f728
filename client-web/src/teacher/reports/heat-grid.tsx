import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Scroller } from "../../ui/controls";
import { classes, count } from "../../ui/format";
import { percentWrong, shareWrong, type Tally, triesOf, wrongOfTries } from "./tally";

/** The percentage wrong at which each shade starts. */
const shades = [0, 10, 25, 40, 60];

// One slip in one try would otherwise be the darkest cell of all.
const fewestShaded = 3;

function shadeOf(tally: Tally): number | undefined {
  if (triesOf(tally) < fewestShaded) return undefined;
  return shades.filter((least) => Math.round(shareWrong(tally) * 100) >= least).length;
}

function Cell({ tally, isWeak }: { tally?: Http.Grid["cells"][number]; isWeak: boolean }): VNode {
  if (!tally)
    return (
      <td>
        <span class="spoken">not tried</span>
      </td>
    );
  return (
    <td class={classes("tried", isWeak && "weak")} data-shade={shadeOf(tally)}>
      <b>{percentWrong(tally)}</b> {triesOf(tally) > 0 && <span>{wrongOfTries(tally)}</span>}
      <span class="spoken"> wrong{isWeak && ", to teach next"} </span>
      {tally.hints > 0 && <span>{count(tally.hints, "hint", "hints")}</span>}
    </td>
  );
}

function Legend({ hasWeak }: { hasWeak: boolean }): VNode {
  return (
    <ul class="heat-legend" aria-label="What the shades mean">
      {shades.map((least, index) => {
        const next = shades[index + 1];
        return (
          <li key={least}>
            <i data-shade={index + 1} /> {next ? `${least}–${next - 1}%` : `${least}% or more wrong`}
          </li>
        );
      })}
      <li>
        <i /> under {fewestShaded} tries
      </li>
      {hasWeak && (
        <li>
          <i class="weak" /> teach next
        </li>
      )}
    </ul>
  );
}

/** Sets the first word of "3rd declension" on a line of its own, above the rest. */
function ColumnHeading({ name }: { name: string }): VNode {
  const [first, ...rest] = name.split(" ");
  return (
    <th scope="col">
      {first} <small>{rest.join(" ")}</small>
    </th>
  );
}

interface Props {
  label: string;
  /** What the rows are, such as "Case". */
  corner: string;
  grid: Http.Grid;
  /** Topic ids, such as "gen/3". */
  weak: string[];
}

/** Rows and columns in which nothing was tried are left out. */
export function HeatGrid({ label, corner, grid, weak }: Props): VNode {
  const cells = new Map(grid.cells.map((cell) => [`${cell.row}/${cell.column}`, cell]));
  const rows = grid.rows.filter(({ id }) => grid.cells.some(({ row }) => row === id));
  const columns = grid.columns.filter(({ id }) => grid.cells.some(({ column }) => column === id));
  return (
    <>
      <Scroller label={label} class="heat">
        <table aria-label={label}>
          <thead>
            <tr>
              <th scope="col">
                <span class="spoken">{corner}</span>
              </th>
              {columns.map(({ id, name }) => (
                <ColumnHeading key={id} name={name} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">{row.name}</th>
                {columns
                  .map(({ id }) => `${row.id}/${id}`)
                  .map((topic) => (
                    <Cell key={topic} tally={cells.get(topic)} isWeak={weak.includes(topic)} />
                  ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Legend hasWeak={weak.some((topic) => cells.has(topic))} />
    </>
  );
}
