import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { count, number } from "../../ui/format";
import { Section } from "../class/section";
import { useFirstFew } from "../../ui/first-few";
import { percentWrong, wrongOfTries } from "./tally";

type Word = Http.Report["words"][number];

const wordsShownFirst = 10;

function TakenFor({ word }: { word: Word }): VNode {
  if (word.taken_for.length === 0) return <p class="soft">No answer was given.</p>;
  return (
    <ul>
      {word.taken_for.map(({ text, is, count: times }, place) => (
        <li key={place}>
          <span class="soft">Taken for</span> <bdi>{is?.includes(text) ? is : text}</bdi>{" "}
          {is && !is.includes(text) && (
            <small>
              (<bdi>{is}</bdi>)
            </small>
          )}{" "}
          <b>×{number(times)}</b>
        </li>
      ))}
    </ul>
  );
}

export function MissedWords({ report, game }: { report: Http.Report; game: string }): VNode {
  const [words, showAll] = useFirstFew(report.words, wordsShownFirst);
  return (
    <Section
      title="Words not yet known"
      about="How many of the first tries were wrong, and the commonest wrong answers."
      game={game}
      class="report-words"
    >
      <ol class="missed-words">
        {words.map((word) => (
          <li key={word.skill}>
            <p>
              <b lang="la">{word.entry}</b> <bdi class="soft">{word.meaning}</bdi>
            </p>{" "}
            <p>
              <strong>{percentWrong(word)}</strong>{" "}
              <small>
                {wrongOfTries(word)} wrong{!report.pupil && `, by ${count(word.pupils, "pupil", "pupils")}`}
              </small>
            </p>{" "}
            <TakenFor word={word} />
          </li>
        ))}
      </ol>
      {showAll && <div class="actions">{showAll}</div>}
    </Section>
  );
}
