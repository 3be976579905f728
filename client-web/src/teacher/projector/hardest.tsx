import type { VNode } from "preact";
import { Answer, Prompt } from "../../games/verba/wording";
import type { Verba } from "../../protocol/types";
import { Fitted } from "./fitted";

/** The questions that the class missed most, with their answers. How many missed them is for the teacher. */
export function Hardest({ questions }: { questions: Verba.Stage["hardest"] }): VNode {
  return (
    <div class="hardest">
      <h2>Worth another look</h2>
      <Fitted>
        <ul aria-label="Worth another look">
          {questions.map(({ kind, prompt, reading, answer }, at) => (
            <li key={at}>
              <span>
                <Prompt kind={kind} prompt={prompt} /> {reading && <small>{reading}</small>}
              </span>{" "}
              <span class="its-answer">
                <Answer kind={kind} text={answer} />
              </span>
            </li>
          ))}
        </ul>
      </Fitted>
    </div>
  );
}
