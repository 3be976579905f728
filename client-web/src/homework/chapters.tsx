import type { VNode } from "preact";
import { chapterTitle } from "../options/chapters";
import type { Message } from "../protocol/types";
import { useFirstFew } from "../ui/first-few";
import { classes, count, number, sum } from "../ui/format";
import { Icon } from "../ui/icon";

const fewChapters = 6;
const stonesInChapter = 20;

/** Any progress lays a stone, and only the last word lays the last. */
function stonesFor(part: number, whole: number, stones: number): number {
  if (part === 0 || part >= whole) return part && stones;
  return Math.min(stones - 1, Math.max(1, Math.round((part * stones) / whole)));
}

function Chapter({ name, words, met, known, isOnly }: Message.Chapter & { isOnly: boolean }): VNode {
  const stones = Math.min(words, stonesInChapter);
  const [laid, outlined] = [stonesFor(known, words, stones), stonesFor(met, words, stones)];
  const isWhole = words > 0 && known >= words;
  return (
    <li class={classes(isWhole && "whole")}>
      <h3>
        <bdi>{name === null ? (isOnly ? "All words" : "Other words") : chapterTitle(name)}</bdi>
        {isWhole && <Icon name="cup" />}
      </h3>
      <span class="chapter-stones" aria-hidden="true">
        {Array.from({ length: stones }, (_, at) => (
          <i key={at} class={classes(at < laid ? "laid" : at < outlined && "met")} />
        ))}
      </span>
      <small>
        {number(known)} of {number(words)} known{met > known && `, ${number(met - known)} more met`}
      </small>
    </li>
  );
}

/** A small mosaic for each chapter. At first only the latest are shown, since the class is working on those. */
export function Chapters({ chapters }: { chapters: Message.Chapter[] }): VNode | null {
  const [latest, more] = useFirstFew([...chapters].reverse(), fewChapters);
  if (chapters.length === 0) return null;
  const known = sum(chapters.map((chapter) => chapter.known));
  return (
    <section class="card stack" aria-label="My chapters">
      <div>
        <h2>My chapters</h2>
        <p class="soft">
          {known > 0 ? `You know ${count(known, "word", "words")}.` : "Each word that you learn lays a stone."}
        </p>
      </div>
      <ul class="own-chapters">
        {[...latest].reverse().map((chapter) => (
          <Chapter key={chapter.name} {...chapter} isOnly={chapters.length === 1} />
        ))}
      </ul>
      {more}
    </section>
  );
}
