import type { VNode } from "preact";
import type { Verba } from "../../protocol/types";
import { classes, signed } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Answer, Asked, Prompt } from "./wording";

const mostOtherAnswers = 3;

export function QuestionCard({ question }: { question: Verba.Question }): VNode {
  const { ask, prompt, note, again } = question;
  const longestWord = Math.max(...prompt.split(" ").map((word) => word.length));
  return (
    <div class="verba-card question">
      <p class="ask">
        {again && <b>Once more. </b>}
        {ask}
      </p>
      <h2 style={{ "--letters": Math.max(longestWord, prompt.length / 2) }}>
        <Prompt {...question} />
      </h2>
      {note && (
        <p class="aside" dir="auto">
          {note}
        </p>
      )}
    </div>
  );
}

export function FormTable({ table: { title, columns, rows, row, column } }: { table: Verba.Table }): VNode {
  return (
    <table class="verba-forms" aria-label={`The word’s forms${title && `: ${title}`}`}>
      <thead>
        <tr>
          <td>{title}</td>
          {columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }, down) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((form, across) => (
              <td key={across} lang="la">
                {down === row && across === column ? <mark>{form}</mark> : form}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The other half of `taken_for`: "queen" for rēgīna, if it is "rēgīna: queen". */
function counterpartOf(given: string, takenFor: string): string {
  if (takenFor.startsWith(`${given}: `)) return takenFor.slice(given.length + 2);
  return takenFor.endsWith(`: ${given}`) ? takenFor.slice(0, -given.length - 2) : takenFor;
}

function OwnAnswer({ kind, given, taken_for }: Verba.Verdict): VNode {
  return (
    <p class="theirs">
      <Icon name="close" /> You said <Answer kind={kind} text={given} />
      {taken_for && (
        <>
          {" "}
          (<bdi dir="auto">{counterpartOf(given, taken_for)}</bdi>)
        </>
      )}
    </p>
  );
}

/** The right answer, what the player's own was, and where a form stands in its table. */
export function VerdictCard({ verdict }: { verdict: Verba.Verdict }): VNode {
  const { result, kind, given, answers, entry, meaning, table, points, comes_back } = verdict;
  const [model = "", ...rest] = answers;
  const others = rest.filter((other) => kind !== "meaning" || !model.includes(other)).slice(0, mostOtherAnswers);
  const title = result === "right" ? "Right!" : given ? "Not this time" : "Here it is";
  return (
    <div class={classes("verba-card verdict", result, table && "with-table")}>
      <div class="gloss">
        <h2>
          {title} {points !== 0 && signed(points)} {comes_back && <small>It will come back.</small>}
        </h2>
        <p class="pair">
          <span>
            <Asked {...verdict} />
          </span>{" "}
          <b>
            <Icon name="tick" /> <span class="spoken">is </span>
            <Answer kind={kind} text={model} />
          </b>
        </p>
        {others.length > 0 && (
          <p class="aside">
            Also right: <Answer kind={kind} text={others.join("; ")} />
          </p>
        )}
        {result === "wrong" && given && <OwnAnswer {...verdict} />}
        <p class="aside headword">
          <span lang="la">{entry}</span>
          {meaning && (kind === "parse" || kind === "form") && (
            <>
              : <bdi dir="auto">{meaning}</bdi>
            </>
          )}
        </p>
      </div>
      {table && <FormTable table={table} />}
    </div>
  );
}
