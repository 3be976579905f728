import type { VNode } from "preact";
import { FormTable } from "../../games/verba/cards";
import { Answer, Prompt } from "../../games/verba/wording";
import { classes, sum } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Fitted } from "./fitted";
import type { LedStage } from "./shown";

type Revealed = NonNullable<LedStage["revealed"]>;

function Asking({ question, revealed }: LedStage): VNode {
  const { kind, ask, prompt, note } = question;
  const meaning = kind === "parse" || kind === "form" ? revealed?.meaning : "";
  return (
    <Fitted class="led-prompt">
      <p class="led-ask">{ask}</p>
      <h2>
        <Prompt kind={kind} prompt={prompt} />
      </h2>
      <p class="led-note">
        {revealed ? <bdi lang="la">{revealed.entry}</bdi> : <bdi>{note}</bdi>}
        {meaning && [" · ", <bdi>{meaning}</bdi>]}
      </p>
    </Fitted>
  );
}

/** The choices in the pupils' order. Once the answer is out, these or the typed answers have their counts. */
function Answers({ question, revealed }: LedStage): VNode {
  const { kind, choices } = question;
  const rows: (Partial<Revealed["spread"][number]> & { text: string })[] =
    revealed?.spread ?? choices?.map((text) => ({ text })) ?? [];
  const given = Math.max(1, revealed ? revealed.right + revealed.wrong : 0, sum(rows.map(({ count = 0 }) => count)));
  const others = revealed?.answers.slice(1) ?? [];
  return (
    <Fitted class="led-answers">
      <ol class={classes(!choices && "were-typed")} aria-label={revealed ? "How the class answered" : "The choices"}>
        {rows.map(({ text, count = 0, right }, at) => (
          <li key={at} data-right={right} style={{ "--share": count / given }}>
            {right ? (
              <span class="led-mark" role="img" aria-label="Right">
                <Icon name="tick" />
              </span>
            ) : (
              <span class="led-mark">{choices ? at + 1 : "×"}</span>
            )}{" "}
            <Answer kind={kind} text={text} /> <b>{count > 0 && count}</b>
          </li>
        ))}
      </ol>
      {others.length > 0 && (
        <p class="led-note">
          Also right: {others.map((answer, at) => [at > 0 && " · ", <Answer kind={kind} text={answer} />])}
        </p>
      )}
    </Fitted>
  );
}

export function LedQuestion(led: LedStage): VNode {
  const table = led.revealed?.table;
  const hasAnswers = led.revealed !== null || led.question.choices !== null;
  return (
    <div class={classes("led-question", hasAnswers && "has-answers", table && "has-table")}>
      <Asking {...led} />
      {hasAnswers ? <Answers {...led} /> : <p class="led-note">Type your answer.</p>}
      {table && (
        <Fitted class="led-table">
          <FormTable table={table} />
        </Fitted>
      )}
    </div>
  );
}
