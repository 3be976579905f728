import type { VNode } from "preact";
import { useApp } from "../../app";
import type { TargetWord } from "../../protocol/types";
import { isOwnTurn, isPlaying, nameAt, ownResult, roundOf } from "../../protocol/view";
import type { Answer } from "../../session/outbox";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { classes, listOf, plural } from "../../ui/format";
import { useChange, useDraft } from "../../ui/hooks";
import { FinishedEarly } from "../finished-early";
import type { Seen } from "../game";
import { Paused } from "../play-bar";
import { WordForm } from "../word-form";
import { describeResult, Hunt } from "./hunt";
import { Notes, notesOf } from "./notes";

type Props = Seen<TargetWord.Types>;

function sentenceOn({ move: { action }, reply, refusal }: Answer): string | undefined {
  if (action.type !== "probe" || !reply) return refusal?.message;
  return `${(reply.word ?? action.word).toUpperCase()} is ${reply.result ?? ""}.`;
}

function wanted({ language, any_letters }: TargetWord.State): string {
  if (any_letters) return "Any";
  return language === "latin" ? "A Latin word of" : "A word of";
}

function Entry({ player, view }: Props): VNode {
  const [text, setText] = useDraft(roundOf(view));
  const { outbox } = player;
  const { members } = useApp().party;
  // On a shared device the screen has moved on to the next player by the time that the answer comes.
  const answers = members.flatMap((member) => member.outbox.answers).sort((one, other) => one.at - other.at);
  const answer = answers.filter(sentenceOn).at(-1);
  const waiting = outbox.moves.filter(({ action, wasSent }) => action.type === "probe" && !wasSent);
  const waitingWords = waiting.flatMap(({ action }) => ("word" in action ? action.word.toUpperCase() : []));
  const takeBack = (): void => waiting.forEach((move) => outbox.takeBack(move));
  const hasRivals = view.state.players.filter(({ status }) => status === "playing").length > 1;
  const isShared = members.length > 1;
  const turn = isOwnTurn(view) && !isShared ? "Your turn" : `${nameAt(view, view.state.turn ?? 0)}’s turn`;
  const submit = (): void => {
    setText("");
    if (!text.trim()) return;
    // Only one probe waits for a turn. A lone hunter's probes wait only for the server, and are all played.
    if (hasRivals) takeBack();
    outbox.add({ type: "probe", word: text.trim() }, { needsTurn: true });
  };
  return (
    <section class={classes("card stack entry", isOwnTurn(view) && "has-turn")}>
      <h2>{turn}</h2>
      <WordForm
        label={`Your probe, of ${view.state.length} letters`}
        placeholder={`${wanted(view.state)} ${view.state.length} letters`}
        text={text}
        onText={setText}
        onSubmit={submit}
        autofocus
      />
      <div class="feedback" role="status">
        {waiting.length > 0 ? (
          <p>
            {listOf(waitingWords)} {plural(waiting.length, "is", "are")} waiting to be played.{" "}
            <Button look="quiet" onClick={takeBack}>
              Take {plural(waiting.length, "it", "them")} back
            </Button>
          </p>
        ) : (
          answer && (
            <p key={answer.move.key} class={classes(answer.refusal && "refused")}>
              {sentenceOn(answer)}
            </p>
          )
        )}
      </div>
    </section>
  );
}

/** What has happened at the table that no probe shows. */
function News({ view }: Pick<Props, "view">): VNode {
  const { passed, list_restarted, any_letters, players } = view.state;
  const whose = passed?.seat === view.you ? "Your" : `${nameAt(view, passed?.seat ?? 0)}’s`;
  const isFirstRound = players.some(({ probes, status }) => status === "playing" && probes.length === 0);
  return (
    <div class="news" role="status">
      {passed && (
        <p class="note">
          {whose} turn has passed: {passed.reason === "time" ? "the time ran out" : "the connection was lost"}. It costs
          no probe.
        </p>
      )}
      {any_letters && isFirstRound && (
        <p class="note">Your target is a Latin word that your class has met. Any letters make a probe.</p>
      )}
      {list_restarted && isFirstRound && (
        <p class="note">Every word of this length has been a target, so the list has started again.</p>
      )}
    </div>
  );
}

export function Play({ player, view }: Props): VNode {
  const { players, turn } = view.state;
  const result = ownResult(view);
  const others = [...players.keys()].filter((seat) => seat !== view.you);

  useChange(players, (now, before) => {
    for (const seat of others) {
      const probe = now[seat]?.probes[before[seat]?.probes.length ?? 0];
      if (probe) announce(`${nameAt(view, seat)}: ${probe.word} is ${probe.result}.`);
    }
  });
  useChange(turn, () => isOwnTurn(view) && announce(`Your turn, ${player.seatName}.`));

  return (
    <>
      {view.paused && <Paused view={view} />}
      <News view={view} />
      <div class={classes("target-word", view.you === null && "watched", others.length > 0 && "contested")}>
        {view.you !== null && (
          <div class="stack">
            {result ? (
              <FinishedEarly view={view} result={result} summary={describeResult(view, result)} />
            ) : (
              <Entry player={player} view={view} />
            )}
            <Hunt view={view} seat={view.you} notes={notesOf(player)} />
          </div>
        )}
        <div class={classes("stack beside", isPlaying(view) && "with-notes")}>
          {isPlaying(view) && <Notes player={player} state={view.state} />}
          <div class="rivals">
            {others.map((seat) => (
              <Hunt key={seat} view={view} seat={seat} />
            ))}
          </div>
        </div>
      </div>
    </>
  );
}
