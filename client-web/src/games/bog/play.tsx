import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Bog } from "../../protocol/types";
import { isPlaying, ownResult, roundOf } from "../../protocol/view";
import type { Answer } from "../../session/outbox";
import { classes, count, sum } from "../../ui/format";
import { useDraft } from "../../ui/hooks";
import { FinishedEarly } from "../finished-early";
import type { Seen } from "../game";
import { Figure, Paused } from "../play-bar";
import { Standings } from "../standings";
import { WordForm } from "../word-form";
import { Board } from "./board";
import { describeResult, isProposable, OwnWords, Propose, wordIn } from "./own-words";
import { type Grid, gridOf, isLatin, pathOfStart, spelling } from "./paths";
import { TracingBoard } from "./tracing-board";

const remarks = { playing: "", done: "finished", quit: "gave up" };

// On a phone the keyboard would cover the board.
const hasKeyboard = matchMedia("(pointer: fine)").matches;

function sentenceOn(answer: Answer): string {
  const word = wordIn(answer).toUpperCase();
  if (answer.refusal) return answer.refusal.message;
  if (answer.reply?.status === "pending") return `${word} has gone to the teacher, and scores if it is approved.`;
  const { points = 0, word: spelt = word, senses: [sense] = [] } = answer.reply ?? {};
  // With the whole entry, the line would push the board down under a tracing finger.
  const meaning = sense ? ` ${[sense.entry?.split(",")[0], sense.meaning].filter(Boolean).join(": ")}` : "";
  return `${spelt.toUpperCase()} scores ${count(points, "point", "points")}.${meaning}`;
}

function Entry({ player, view, grid }: Seen<Bog.Types> & { grid?: Grid }): VNode {
  const [text, setText] = useDraft(roundOf(view));
  const [traced, setTraced] = useState<number[]>([]);
  const answer = player.outbox.answers.filter(wordIn).at(-1);
  const play = (word: string): void => {
    if (word) player.outbox.add({ type: "word", word: word.toLowerCase() });
  };
  // A space or a comma ends a word, as Enter does.
  const type = (typed: string): void => {
    const words = typed.split(/[\s,]+/);
    setText(words.pop() ?? "");
    words.forEach(play);
  };
  const boardOf = (cubes: Grid): VNode => {
    const trace = (path: number[]): void => {
      setTraced(path);
      setText(spelling(cubes, path));
    };
    const finish = (path: number[]): void => {
      if (path.length > 1) play(spelling(cubes, path));
      trace([]);
    };
    // The same letters may have several paths, and the one that was traced is the one to show.
    const path = spelling(cubes, traced) === text ? traced : pathOfStart(cubes, text);
    return <TracingBoard grid={cubes} path={path} onPath={trace} onTraced={finish} />;
  };
  return (
    <div class="bog-entry">
      <WordForm
        label="Your word"
        placeholder={isLatin(view) ? "Type or trace, in Latin" : "Type, or trace"}
        text={text}
        onText={type}
        onSubmit={() => type(`${text} `)}
        autofocus={hasKeyboard}
      />
      <div class="feedback" role="status">
        {answer && (
          <p key={answer.move.key} class={answer.refusal ? "refused" : "accepted"}>
            {sentenceOn(answer)} {isProposable(answer) && <Propose player={player} word={wordIn(answer)} />}
          </p>
        )}
      </div>
      {grid ? boardOf(grid) : <Paused view={view} />}
    </div>
  );
}

export function Figures({ view: { you, state } }: Seen<Bog.Types>): VNode | null {
  if (you === null) return null;
  return (
    <>
      <Figure label="Words">{state.words.length}</Figure>
      <Figure label="Points">{sum(state.points)}</Figure>
    </>
  );
}

export function Play({ player, view }: Seen<Bog.Types>): VNode {
  const { board, players } = view.state;
  const grid = board ? gridOf(board, view.options) : undefined;
  const result = ownResult(view);
  const isWatching = view.you === null;

  const standings = players.map(({ count: value, status }) => ({
    value,
    remark: remarks[status],
    gaveUp: status === "quit",
  }));
  return (
    <div class={classes("bog", isWatching && "watched")}>
      {isPlaying(view) && <Entry player={player} view={view} grid={grid} />}
      {!isPlaying(view) && (grid ? <Board grid={grid} /> : <Paused view={view} />)}
      <div class="stack">
        {result && <FinishedEarly view={view} result={result} summary={describeResult(view, result)} />}
        {!isWatching && <OwnWords player={player} view={view} />}
        {(isWatching || players.length > 1) && <Standings view={view} title="Words found" seats={standings} />}
      </div>
    </div>
  );
}
