import type { VNode } from "preact";
import { Answer, Asked, Prompt } from "../../games/verba/wording";
import type { Http } from "../../protocol/types";
import { classes } from "../../ui/format";

export type Version = Http.Paper["versions"][number];
type Question = Version["questions"][number];

const instructions: Record<Question["kind"], [choosing: string, writing: string]> = {
  meaning: ["Circle the meaning of each word.", "Write a meaning of each word."],
  latin: ["Circle the Latin for each meaning.", "Write the Latin for each meaning."],
  parse: ["Circle what each form can be.", "Parse each form. If it can be several things, one is enough."],
  form: ["Circle the form that is asked for.", "Write the form that is asked for."],
};

// Choices of up to so many letters stand four in a line, and then two.
const shortChoice = 16;
const middlingChoice = 42;

const letterOf = (place: number): string => String.fromCharCode("a".charCodeAt(0) + place);

/** Such as "Give the case and number.", where a form to parse has more to say than the instruction. */
const featuresAsked = ({ kind, ask }: Question): string =>
  kind === "parse" && ask.startsWith("Give") ? `${ask}.` : "";

/** The questions that share an instruction. */
interface Part {
  start: number;
  first: Question;
  questions: Question[];
}

function partsOf(questions: Question[]): Part[] {
  const parts: Part[] = [];
  questions.forEach((question, at) => {
    const last = parts.at(-1);
    if (last?.first.kind === question.kind) last.questions.push(question);
    else parts.push({ start: at + 1, first: question, questions: [question] });
  });
  return parts;
}

/** An entry goes on from its headword, which is not printed twice. */
function Note({ question: { prompt, note } }: { question: Question }): VNode | null {
  if (note.startsWith(`${prompt},`)) return <small lang="la">{note.slice(prompt.length)}</small>;
  return note ? <small> ({note})</small> : null;
}

function AskedQuestion({ question, number, said }: { question: Question; number: number; said: string }): VNode {
  const { kind, reading, choices } = question;
  const longest = Math.max(0, ...(choices ?? []).map(({ length }) => length));
  return (
    <li class={classes("paper-question", !choices && "is-written")}>
      <span class="paper-number">{number}.</span>{" "}
      <p>
        <b class="paper-prompt">
          <Prompt {...question} />
        </b>
        <Note question={question} />
        {reading && `: ${reading}`}{" "}
        {featuresAsked(question) !== said && <small class="paper-ask">{featuresAsked(question)}</small>}
      </p>
      {choices ? (
        <ol style={{ "--across": longest <= shortChoice ? 4 : longest <= middlingChoice ? 2 : 1 }}>
          {choices.map((choice, at) => (
            <li key={at}>
              <span>{letterOf(at)})</span> <Answer kind={kind} text={choice} />
            </li>
          ))}
        </ol>
      ) : (
        <span class="writing-line" />
      )}
    </li>
  );
}

function AskedPart({ start, first, questions }: Part): VNode {
  const said = new Set(questions.map(featuresAsked)).size === 1 ? featuresAsked(first) : "";
  return (
    <>
      <h3>
        {instructions[first.kind][first.choices ? 0 : 1]} {said}
      </h3>
      <ol start={start}>
        {questions.map((question, at) => (
          <AskedQuestion key={at} question={question} number={start + at} said={said} />
        ))}
      </ol>
    </>
  );
}

function SheetHead({ paper, name }: { paper: Http.Paper; name: string }): VNode {
  return (
    <div class="sheet-head">
      <h2>
        <bdi>{paper.title}</bdi>
      </h2>
      <bdi>{paper.class}</bdi>
      <b>{name}</b>
    </div>
  );
}

export function TestSheet({ paper, version }: { paper: Http.Paper; version: Version }): VNode {
  const name = `Version ${version.name}`;
  return (
    <section class="sheet" data-version={version.name} aria-label={name}>
      <SheetHead paper={paper} name={name} />
      <p class="sheet-blanks">
        Name <span class="writing-line" /> Date <span class="writing-line" /> Mark <span class="writing-line" /> /{" "}
        {version.questions.length}
      </p>
      {partsOf(version.questions).map((part) => (
        <AskedPart key={part.start} {...part} />
      ))}
    </section>
  );
}

function KeyLine({ question, number }: { question: Question; number: number }): VNode {
  const { kind, choice, answers } = question;
  return (
    <li>
      <span class="paper-number">{number}.</span> {choice !== null && <b>{letterOf(choice)}</b>}{" "}
      <p>
        <Asked {...question} />
        {": "}
        {answers.map((answer, at) => [
          at > 0 && " / ",
          <b>
            <Answer kind={kind} text={answer} />
          </b>,
        ])}
      </p>
    </li>
  );
}

export function KeySheet({ paper }: { paper: Http.Paper }): VNode {
  return (
    <section class="sheet answer-key" aria-label="Answer key">
      <SheetHead paper={paper} name="Answer key" />
      <p>{paper.options_text.join(" · ")}</p>
      <p>Where a stroke parts several answers, each is right by itself. One sense of a meaning is enough.</p>
      {paper.versions.map(({ name, questions }) => (
        <>
          <h3>Version {name}</h3>
          <ol aria-label={`Answers to version ${name}`}>
            {questions.map((question, at) => (
              <KeyLine key={at} question={question} number={at + 1} />
            ))}
          </ol>
        </>
      ))}
    </section>
  );
}
