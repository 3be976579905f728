import type { ComponentChild, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chapterTitle } from "../../options/chapters";
import { Select } from "../../ui/choices";
import { TextField } from "../../ui/controls";
import { count } from "../../ui/format";
import { type ListAnswer, type ReadWord, textOf } from "./kinds";
import { FoldedRows, Portions } from "./portions";

/** Without capitals and macrons, which few keyboards have. */
export const searchable = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** In course order, with the words of no chapter last. */
function byChapter<W extends ReadWord>(words: W[], chapters: string[]): Map<string | null, W[]> {
  const groups = new Map<string | null, W[]>([...chapters, null].map((chapter) => [chapter, []]));
  for (const word of words) groups.get(word.chapter)?.push(word);
  return new Map([...groups].filter(([, group]) => group.length > 0));
}

interface Props<W> {
  words: W[];
  chapters: string[];
  remarkOn: (word: W) => string;
  actionsFor?: (word: W) => ComponentChild;
}

function Rows<W extends ReadWord>({ words, chapters, remarkOn, actionsFor }: Props<W>): VNode {
  return (
    <table class="line-table" aria-label="How each line was read">
      <thead>
        <tr>
          <th scope="col" class="figure">
            Line
          </th>
          <th scope="col" colSpan={2}>
            Read as
          </th>
        </tr>
      </thead>
      {[...byChapter(words, chapters)].map(([chapter, group]) => (
        <tbody key={chapter}>
          {chapters.length > 0 && (
            <tr class="chapter-row">
              <th scope="rowgroup" colSpan={3}>
                <bdi>{chapter === null ? "In no chapter" : chapterTitle(chapter)}</bdi>
              </th>
            </tr>
          )}
          {group.map((word, at) => (
            <tr key={`${word.line} ${group[at - 1]?.line === word.line ? at : ""}`}>
              <td class="figure">{word.line}</td>
              <td class="wide">
                <b lang={"entry" in word ? "la" : undefined}>{textOf(word)}</b> <small>{remarkOn(word)}</small>
              </td>
              <td>
                <div class="actions end">{actionsFor?.(word)}</div>
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** A list's words by chapter, with a search. */
export function WordTable<W extends ReadWord>(props: Props<W>): VNode | null {
  const { words, chapters } = props;
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState("");
  const chapter = chapters.includes(chosen) ? chosen : "";
  const index = useMemo(
    () =>
      [...byChapter(words, chapters).values()]
        .flat()
        .map((word) => ({ word, text: searchable(`${textOf(word)}\n${word.meaning}`) })),
    [words, chapters],
  );
  if (words.length === 0) return null;
  const wanted = searchable(search);
  const found = index
    .filter(({ word, text }) => (!chapter || word.chapter === chapter) && text.includes(wanted))
    .map(({ word }) => word);
  return (
    <>
      <div class="side-by-side">
        <TextField label="Search the list" placeholder="A word or a meaning" value={search} onText={setSearch} />
        {chapters.length > 1 && (
          <Select
            label="Show"
            choices={[["", "All chapters"], ...chapters.map((each) => [each, chapterTitle(each)] as const)]}
            value={chapter}
            onChange={setChosen}
          />
        )}
      </div>
      <p class="soft" role="status">
        {(wanted || chapter) && `${count(found.length, "word", "words")} found.`}
      </p>
      {found.length > 0 && (
        <Portions key={`${chapter}\n${wanted}`} items={found} first={40} called="words">
          {(shown) => <Rows {...props} words={shown} />}
        </Portions>
      )}
    </>
  );
}

type SkippedLine = ListAnswer["skipped"][number];

export function Skipped(props: { lines: SkippedLine[]; actionsFor?: (line: SkippedLine) => ComponentChild }): VNode {
  return (
    <FoldedRows title="Skipped lines" items={props.lines}>
      {(skipped) => (
        <>
          <div>
            <b>
              Line {skipped.line}: <bdi>{skipped.text}</bdi>
            </b>
            <small>{skipped.reason}</small>
          </div>
          {props.actionsFor?.(skipped)}
        </>
      )}
    </FoldedRows>
  );
}
