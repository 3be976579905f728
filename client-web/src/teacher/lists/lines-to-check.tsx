import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { suggestionsIn } from "../../protocol/lists";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { count } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { isMainPart } from "./kinds";
import { leavingOut, type Line, type Mending, partAndMeaning } from "./mending";
import { Portions } from "./portions";

type Answer = Http.VocabularyReport;

interface Props {
  answer: Answer;
  mending: Mending;
}

function Outcome({ answer, source }: { answer: Answer; source: string }): VNode {
  const problem = answer.problems.find((each) => each.source === source);
  const words = answer.words.filter((word) => word.source === source);
  const entries = new Set(words.map(({ entry }) => entry));
  if (problem) return <>{problem.reason}</>;
  if (entries.size === 0) return <>{answer.skipped.find((each) => each.source === source)?.reason ?? "Left out."}</>;
  return (
    <>
      <Icon name="tick" /> Read as <b lang="la">{[...entries].join("; ")}</b> (
      {[...new Set(words.map(({ part }) => part))].join(", ")})
    </>
  );
}

function LineToCheck({ answer, mending, line, source, onUse }: Props & Line & { onUse: () => void }): VNode {
  const problem = answer.problems.find((each) => each.source === source);
  const suggestion = problem?.suggestion;
  const button = (text: string, act: () => void): VNode => (
    <Button
      key={text}
      look="quiet"
      label={`${text}, line ${line}`}
      onClick={() => {
        onUse();
        act();
      }}
    >
      {text}
    </Button>
  );
  return (
    <li class={problem ? "flagged" : "mended"}>
      <div>
        <p class="source">
          <span class="soft">Line {line}:</span> <bdi>{source}</bdi>
        </p>
        <small aria-live="polite">
          <Outcome answer={answer} source={source} />
        </small>
        {suggestion && (
          <p>
            Suggested: <b lang="la">{suggestion.entry}</b>{" "}
            <span class="soft">
              {partAndMeaning(suggestion)}
              {suggestion.part && !isMainPart({ part: suggestion.part }) && " (kept as it stands)"}
            </span>
          </p>
        )}
      </div>
      <div class="actions">
        {suggestion && button("Confirm", () => mending.correct([suggestion]))}
        {button("Correct", () => mending.edit({ line, source }))}
        {problem && button("Leave out", () => mending.correct([leavingOut(source)]))}
        {mending.isCorrected(source) && button("Undo", () => mending.undo(source))}
      </div>
    </li>
  );
}

/** The lines that are put to the teacher. One that is dealt with keeps its place, so that the next does not slip under the pointer. */
export function LinesToCheck({ answer, mending }: Props): VNode | null {
  const [used, setUsed] = useState<string[]>([]);
  const isUsed = ({ source }: Line): boolean => used.includes(source);
  const lines = [...answer.words.filter(isUsed), ...answer.skipped.filter(isUsed), ...answer.problems];
  const distinct = [...new Map(lines.map((each) => [each.source, each])).values()];
  const suggestions = suggestionsIn(answer.problems);
  if (lines.length === 0) return null;
  return (
    <>
      <div class="section-head">
        <div>
          <h3>Lines to check</h3>
          <small>
            What is in doubt is not dealt until you confirm or correct it. The rest can be played meanwhile.
          </small>
        </div>
        {suggestions.length > 1 && (
          <Button onClick={() => mending.correct(suggestions)}>
            Confirm all {count(suggestions.length, "suggestion", "suggestions")}
          </Button>
        )}
      </div>
      <Portions items={distinct.sort((one, other) => one.line - other.line)} first={5} called="lines to check">
        {(shown) => (
          <ul class="stack to-mend" aria-label="Lines to check">
            {shown.map(({ line, source }) => (
              <LineToCheck
                key={source}
                answer={answer}
                mending={mending}
                line={line}
                source={source}
                onUse={() => setUsed([...used, source])}
              />
            ))}
          </ul>
        )}
      </Portions>
    </>
  );
}
