import type { VNode } from "preact";
import type { Answer } from "../../session/outbox";
import { Button } from "../../ui/controls";
import { classes, signed } from "../../ui/format";
import { Readings } from "./explanation";

const wrongTitles: Partial<Record<string, string>> = { match: "They do not agree", group: "Not a group" };

function titleOf({ move: { action }, reply }: Answer): string {
  if (action.type === "hint") return "Hint";
  return reply?.result === "right" ? "Right" : (wrongTitles[action.type] ?? "Look again");
}

interface Props {
  answer?: Answer;
  /** A remark of the page's own, which takes the answer's place. */
  remark: string;
  dismiss: () => void;
}

/** What the last move came to. It lies beside the table, or on a phone over its foot, and stops nothing. */
export function Feedback({ answer, remark, dismiss }: Props): VNode {
  const reply = remark ? undefined : answer?.reply;
  const sentence = remark || answer?.refusal?.message;
  return (
    <div
      class={classes(
        "verdict",
        reply?.result,
        reply?.tiles && "explained",
        !sentence && !reply?.explanation && "silent",
      )}
    >
      <div role="status">
        {sentence && <p>{sentence}</p>}
        {answer && reply?.explanation && (
          <div key={answer.move.key} class="stack">
            <p>
              <b>
                {titleOf(answer)} <span class="points">{signed(reply.points ?? 0)}</span>
              </b>{" "}
              {reply.tiles ? reply.verdict : reply.explanation}
            </p>
            {reply.tiles && <Readings tiles={reply.tiles} />}
          </div>
        )}
      </div>
      {reply?.tiles && (
        <Button look="bare" icon="close" onClick={dismiss}>
          Close the explanation
        </Button>
      )}
    </div>
  );
}
