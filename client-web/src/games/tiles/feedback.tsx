import type { Ref, VNode } from "preact";
import type { Answer } from "../../session/outbox";
import { Button, Scroller } from "../../ui/controls";
import { classes, listOf, signed } from "../../ui/format";
import { Readings } from "./readings";
import type { Tile, TileView } from "./tile";

const wrongTitles: Partial<Record<string, string>> = { match: "They do not agree", group: "Not a group" };

function Title({ move: { action }, reply }: Answer): VNode {
  const title = reply?.result === "right" ? "Right" : (wrongTitles[action.type] ?? "Look again");
  return <b>{`${action.type === "hint" ? "Hint" : title} ${signed(reply?.points ?? 0)}`}</b>;
}

interface LineProps {
  answer?: Answer;
  /** A remark of the page's own, which takes the answer's place. */
  remark: string;
  /** What to say when there is nothing else. */
  prompt: string;
  /** Brings the explanation into sight. */
  explain: () => void;
}

/** The heart of an explanation, for a phone, on which the rest lies below the table. */
function Gist({ answer, explain }: { answer: Answer; explain: () => void }): VNode {
  const { fails, tiles = [] } = answer.reply ?? {};
  const readings = tiles[0]?.words.map(({ summary }) => summary).join("; ");
  return (
    <div class="gist">
      <p aria-hidden="true">
        <Title {...answer} /> {fails ? `Look at ${listOf(fails)}.` : readings}
      </p>
      <Button look="quiet" onClick={explain}>
        {fails ? "Why?" : "More"}
      </Button>
    </div>
  );
}

/** A short answer to the last move. */
export function AnswerLine({ answer, remark, prompt, explain }: LineProps): VNode {
  const sentence = remark || answer?.refusal?.message;
  const reply = sentence ? undefined : answer?.reply;
  return (
    <div class={classes("answer-line", reply?.result, reply?.tiles && "explained")}>
      {!sentence && (!reply || reply.tiles) && <p class="prompt">{prompt}</p>}
      {answer && reply?.tiles && <Gist answer={answer} explain={explain} />}
      <div role="status">
        {sentence && <p>{sentence}</p>}
        {answer && reply && !reply.tiles && (
          <p key={answer.move.key}>
            <Title {...answer} /> {reply.explanation}
          </p>
        )}
      </div>
    </div>
  );
}

interface ExplanationProps {
  answer?: Answer;
  boxRef: Ref<HTMLDivElement>;
  dismiss: () => void;
}

/** A hint, or why a match was wrong. It lies beside the table, or on a phone below it, and stops nothing. */
export function Explanation({ answer, boxRef, dismiss }: ExplanationProps): VNode {
  const { tiles, result, verdict } = answer?.reply ?? {};
  return (
    <div ref={boxRef} class={classes(tiles && "explanation", result)}>
      <div role="status">
        {answer && tiles && (
          <div key={answer.move.key} class="stack">
            <Title {...answer} />
            {verdict && <p>{verdict}</p>}
            <Readings tiles={tiles} />
          </div>
        )}
      </div>
      {tiles && (
        <Button look="bare" icon="close" onClick={dismiss}>
          Close the explanation
        </Button>
      )}
    </div>
  );
}

/** The hints about tiles that are still on the table, the newest first, except what the answer is explaining. */
export function PaidHints({ view, tiles, answer }: { view: TileView; tiles: Tile[]; answer?: Answer }): VNode | null {
  const isWanted = ({ id }: { id: number }): boolean =>
    tiles.some((tile) => tile.id === id) && !answer?.reply?.tiles?.some((tile) => tile.id === id);
  const described = view.state.hints.flatMap((hint) => hint.tiles).filter(isWanted);
  if (described.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Your hints</h2>
      <Scroller label="Your hints">
        <Readings tiles={described.reverse()} />
      </Scroller>
    </section>
  );
}
