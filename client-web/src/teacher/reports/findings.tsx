import type { VNode } from "preact";
import { games } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { count, listOf, number } from "../../ui/format";
import { Bar, Table } from "../../ui/table";
import { Section } from "../class/section";
import { useFirstFew } from "../../ui/first-few";
import { HeatGrid } from "./heat-grid";

const movesShownFirst = 5;

const grids = [
  {
    grid: "nouns",
    title: "Nouns and adjectives",
    gridLabel: "Case by declension",
    corner: "Case",
    moves: "pairs",
    counting:
      "Both tiles of a pair count, each under every reading that it has, so the cells add up to more than the totals.",
  },
  {
    grid: "verbs",
    title: "Verbs",
    gridLabel: "Tense and voice by conjugation",
    corner: "Tense and voice",
    moves: "groups",
    counting:
      "All three tiles of a group count, each under every reading that it has, so the cells add up to more than the totals. Groups that were wrong in colour alone are left out.",
  },
] as const;

export type Subject = (typeof grids)[number] & { game: string };

/** Each grid of a report, with the game that feeds it. */
export const subjects = (): Subject[] =>
  grids.flatMap((each) =>
    games.filter(({ practises }) => practises === each.grid).map(({ id }) => ({ ...each, game: id })),
  );

/** The game that asks about single words and forms. */
export const gameOfWords = (): string | undefined => games.find(({ practises }) => practises === "words")?.id;

interface Props {
  report: Http.Report;
  subject: Subject;
}

// Answers fill the grids too, so the game of a grid may not have been played at all.
const showsGame = ({ totals, pairs }: Http.Report, { game }: Subject): boolean =>
  !totals.answers || pairs.some((pair) => pair.game === game);

function Fails({ report, subject }: Props): VNode | null {
  const fails = report.fails.filter(({ game }) => game === subject.game).sort((one, other) => other.count - one.count);
  const most = fails[0]?.count;
  if (!most) return null;
  return (
    <div class="fails">
      <Table
        label={`What made the ${subject.moves} wrong`}
        columns={[["What was wrong"], ["Times", "figure"], ["How often", "wide"]]}
        rows={fails.map(({ property, count: times }) => ({
          key: property,
          cells: [property, <b>{number(times)}</b>, <Bar share={times / most} />],
        }))}
      />
    </div>
  );
}

export function Grammar({ report, subject }: Props): VNode {
  const grid = report[subject.grid];
  return (
    <Section
      title={subject.title}
      about={`${subject.gridLabel}: how many of the tries were wrong.`}
      game={subject.game}
    >
      {grid.cells.length > 0 && (
        <HeatGrid
          label={subject.gridLabel}
          corner={subject.corner}
          grid={grid}
          weak={report.weak.map(({ cell }) => cell)}
        />
      )}
      {showsGame(report, subject) && <small>{subject.counting}</small>}
      <Fails report={report} subject={subject} />
    </Section>
  );
}

export function WrongMoves({ report, subject }: Props): VNode | null {
  const [moves, showAll] = useFirstFew(
    report.pairs.filter(({ game }) => game === subject.game),
    movesShownFirst,
  );
  if (!showsGame(report, subject)) return null;
  return (
    <Section title={`The commonest wrong ${subject.moves}`} game={subject.game}>
      {moves.length === 0 && <p class="empty">None was wrong.</p>}
      <ol class="wrong-moves">
        {moves.map(({ forms, fails, count: times, pupils }, place) => (
          <li key={place}>
            <dl>
              {forms.map(({ text, reading }, index) => (
                <div key={index}>
                  <dt lang="la">{text}</dt>
                  <dd>{reading}</dd>
                </div>
              ))}
            </dl>
            <p>
              <b>Wrong in {listOf(fails)}</b>{" "}
              <small>
                {count(times, "time", "times")}
                {!report.pupil && `, by ${count(pupils, "pupil", "pupils")}`}
              </small>
            </p>
          </li>
        ))}
      </ol>
      {showAll && <div class="actions">{showAll}</div>}
    </Section>
  );
}

export function AskedForms({ hints }: Pick<Http.Report, "hints">): VNode {
  return (
    <Section title="Forms most asked about" about="The tiles for which a hint was taken.">
      <ol class="asked">
        {hints.map(({ text, entry, count: times }) => (
          <li key={`${text} ${entry}`}>
            <b lang="la">{text}</b> <span>{count(times, "hint", "hints")}</span> <small lang="la">{entry}</small>
          </li>
        ))}
      </ol>
    </Section>
  );
}
