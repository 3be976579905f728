import type { VNode } from "preact";
import { useApp } from "../../app";
import type { Bog, Message, ViewOf } from "../../protocol/types";
import { isPlaying } from "../../protocol/view";
import type { Answer } from "../../session/outbox";
import type { Player } from "../../session/player";
import { Button, Scroller } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import type { Seen } from "../game";

const proposalRemarks = { pending: "proposed", rejected: "not accepted" };

export const wordIn = ({ move: { action } }: Answer): string => ("word" in action ? action.word.toLowerCase() : "");

export const isProposable = ({ refusal }: Answer): boolean =>
  refusal?.code === "unknown_word" && !refusal.details.reason;

export function describeResult({ state }: ViewOf<Bog.Types>, { seat, score, outcome }: Message.Result): string {
  const found = `${count(state.players[seat]?.count ?? 0, "word", "words")}, for ${count(score, "point", "points")}`;
  return outcome === "gave_up" ? `You gave up with ${found}.` : `You found ${found}.`;
}

export function Propose({ player, word }: { player: Player; word: string }): VNode {
  return (
    <Button
      look="quiet"
      label={`It is a real word: ${word}`}
      onClick={() => player.outbox.add({ type: "propose", word })}
    >
      It is a real word
    </Button>
  );
}

export function OwnWords({ player, view }: Seen<Bog.Types>): VNode {
  const app = useApp();
  const { words, points, proposals } = view.state;
  const { moves, answers } = player.outbox;
  const waiting = moves.flatMap(({ key, action }) =>
    action.type === "word" && !words.includes(action.word) ? { key, word: action.word } : [],
  );
  const wasProposed = (word: string): boolean =>
    answers.some((answer) => answer.move.action.type === "propose" && wordIn(answer) === word);
  const unknown = [...new Set(answers.filter(isProposable).map(wordIn))].filter((word) => !wasProposed(word));
  const finish = confirmation("Finish now", "You keep your score, and cannot add more words.", () =>
    player.outbox.add({ type: "done" }),
  );
  return (
    <section class="card stack">
      <h2>Your words</h2>
      <Scroller label="Your words">
        {words.length + waiting.length + proposals.length === 0 && <p class="empty">None yet.</p>}
        <ul class="words">
          {waiting.reverse().map(({ key, word }) => (
            <li key={key} class="unsure late">
              {word} <small>waiting</small>
            </li>
          ))}
          {words
            .map((word, index) => (
              <li key={word} class="own">
                {word} <small>{points[index]}</small>
              </li>
            ))
            .reverse()}
          {proposals.map(
            ({ word, status }) =>
              status !== "approved" && (
                <li key={word} class="unsure">
                  {word} <small>{proposalRemarks[status]}</small>
                </li>
              ),
          )}
        </ul>
      </Scroller>
      {isPlaying(view) && unknown.length > 0 && (
        <details>
          <summary>Not in the dictionary ({unknown.length})</summary>
          <ul class="unknown">
            {unknown.reverse().map((word) => (
              <li key={word}>
                {word} <Propose player={player} word={word} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {isPlaying(view) && (
        <div class="actions">
          <Button icon="tick" onClick={() => app.open(finish)}>
            I have finished
          </Button>
        </div>
      )}
    </section>
  );
}
