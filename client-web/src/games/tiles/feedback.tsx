import type { VNode } from "preact";
import type { Answer } from "../../session/outbox";
import { Button } from "../../ui/controls";
import { classes, signed } from "../../ui/format";
import { Readings } from "./readings";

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
}

/** A short answer to the last move. */
export function AnswerLine({ answer, remark, prompt }: LineProps): VNode {
  const sentence = remark || answer?.refusal?.message;
  const reply = sentence || answer?.reply?.tiles ? undefined : answer?.reply;
  return (
    <div class={classes("answer-line", reply?.result)}>
      {!sentence && !reply && <p>{prompt}</p>}
      <div role="status">
        {sentence && <p>{sentence}</p>}
        {answer && reply && (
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
  /** No tile has been pressed since the answer came. */
  isFresh: boolean;
  dismiss: () => void;
}

/** A hint, or why a match was wrong. It lies beside the table, or on a phone over its foot, and stops nothing. */
export function Explanation({ answer, isFresh, dismiss }: ExplanationProps): VNode {
  const { tiles, result, verdict } = answer?.reply ?? {};
  return (
    <div class={classes(tiles && "explanation", result, isFresh && "fresh")}>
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
