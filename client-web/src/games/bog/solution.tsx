import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bog, ViewOf } from "../../protocol/types";
import { nameAt, showsStandings } from "../../protocol/view";
import { ArrowGroup } from "../../ui/arrow-group";
import { Select } from "../../ui/choices";
import { Button, TextField } from "../../ui/controls";
import { classes, count, listOf } from "../../ui/format";
import { Icon } from "../../ui/icon";
import type { Seen } from "../game";
import { useReview } from "../review";
import { Board, faceText, placeOf } from "./board";
import { gridOf, isLatin, lettersOf, pathOfStart } from "./paths";

type Word = NonNullable<Bog.State["solution"]>[number];
type Filter = [label: string, keeps: (word: Word) => boolean];

const wordsAtOnce = 400;
const mostFinders = 6;

function filtersFor(view: ViewOf<Bog.Types>): Filter[] {
  const { seats, you } = view;
  const bySeat = seats.map(({ name }, seat): Filter => [`Found by ${name}`, ({ found_by }) => found_by.includes(seat)]);
  const missed: Filter = ["Missed by you", ({ found_by }) => !found_by.includes(you ?? -1)];
  const unfound: Filter = ["Found by nobody", ({ found_by }) => found_by.length === 0];
  const all: Filter = ["All words", () => true];
  if (!showsStandings(view)) return [all, missed, ["Found by you", ({ found_by }) => found_by.length > 0]];
  return [all, ...(you === null ? [] : [missed]), ...(seats.length > 1 || you === null ? [unfound] : []), ...bySeat];
}

function findersOf(view: ViewOf<Bog.Types>, { found_by: seats }: Word): string {
  if (!showsStandings(view)) return seats.length > 0 ? "You found it." : "You did not find it.";
  if (seats.length === 0) return "Nobody found it.";
  const names = seats.slice(0, mostFinders).map((seat) => nameAt(view, seat));
  if (seats.length > mostFinders) names.push(count(seats.length - mostFinders, "other", "others"));
  return `Found by ${listOf(names)}${view.options.cancel_shared && seats.length > 1 ? ", so it scores for none" : ""}.`;
}

function groupOf({ found_by, common, senses }: Word): string {
  if (found_by.length > 0) return "Found";
  if (senses) return common ? "Missed" : "Other Latin";
  return common ? "Common words that were missed" : "Rarer words";
}

function Senses({ senses }: { senses: Bog.Sense[] }): VNode {
  return (
    <ul class="senses" aria-label="Meanings" tabIndex={0}>
      {senses.map(({ entry, meaning, reading }, place) => (
        <li key={place}>
          <strong lang="la">{entry}</strong>
          {meaning && `: ${meaning}`} <small>{reading}</small>
        </li>
      ))}
    </ul>
  );
}

/** Every word on the board, with the path of the chosen one. */
export function Solution({ player, view }: Seen<Bog.Types>): VNode {
  const paths = useReview<Bog.Review>(player).value?.paths;
  const [filter, setFilter] = useState(0);
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(wordsAtOnce);
  const [picked, setPicked] = useState<string>();
  const { solution: listed = [], beyond_syllabus = [], board } = view.state;
  const solution = [...listed, ...beyond_syllabus];
  const grid = gridOf(board ?? [], view.options);
  const filters = filtersFor(view);
  const matching = solution.filter(
    (each) => filters[filter]?.[1](each) && lettersOf(grid, each.word).includes(lettersOf(grid, search.trim())),
  );
  const shown = matching.slice(0, limit);
  const chosen = shown.find(({ word }) => word === picked) ?? shown[0];
  const path = chosen ? (paths?.[chosen.word] ?? pathOfStart(grid, chosen.word)) : [];

  const button = ({ word, points, found_by }: Word): VNode => {
    const isOwn = found_by.includes(view.you ?? -1);
    return (
      <button
        key={word}
        type="button"
        class={classes(isOwn && "own")}
        aria-pressed={word === chosen?.word}
        onClick={() => setPicked(word)}
        onFocus={() => setPicked(word)}
      >
        {isOwn && <Icon name="tick" />}
        {word} <small>{points}</small>
        {isOwn && <span class="spoken">yours</span>}
      </button>
    );
  };

  return (
    <div class={classes("solution", isLatin(view) && "glossed")}>
      <div class="chosen">
        <Board grid={grid} path={path} />
        <div role="status">
          {chosen && (
            <>
              <h2>{chosen.word.toUpperCase()}</h2>
              <p>
                {count(chosen.points, "point", "points")}. {findersOf(view, chosen)}
              </p>
              {chosen.senses && <Senses senses={chosen.senses} />}
              <p class="spoken">
                {path.map((cell) => `${faceText(grid.faces[cell] ?? "")} in ${placeOf(grid, cell)}`).join("; ")}
              </p>
            </>
          )}
        </div>
      </div>
      <div class="stack">
        <div class="side-by-side">
          <Select
            label="Show"
            choices={filters.map(([label], index) => [index, label])}
            value={filter}
            onChange={setFilter}
          />
          <TextField label="Search" value={search} onText={setSearch} />
        </div>
        <p class="soft">
          {matching.length} of the {count(solution.length, "word", "words")} on the board. Choose one to see its{" "}
          {isLatin(view) ? "meaning and " : ""}path.
        </p>
        {shown.length > 0 && (
          <ArrowGroup label="Words on the board" class="stack">
            {[...new Set(shown.map(groupOf))].map((group) => (
              <div key={group} class="words" role="group" aria-label={group}>
                <p class="eyebrow" aria-hidden="true">
                  {group}
                </p>
                {shown.filter((word) => groupOf(word) === group).map(button)}
              </div>
            ))}
          </ArrowGroup>
        )}
        {matching.length > limit && <Button onClick={() => setLimit(limit + wordsAtOnce)}>Show more</Button>}
      </div>
    </div>
  );
}
