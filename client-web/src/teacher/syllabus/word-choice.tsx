import type { VNode } from "preact";
import { chapterTitle, describeChapters } from "../../options/chapters";
import { Select } from "../../ui/choices";
import { Button } from "../../ui/controls";
import { listCalled, startOf, type SyllabusProps, useChaptersOf, vocabulariesOf } from "./syllabus";

const wholeList = -1;

function ChaptersSoFar({ schoolClass, syllabus: { vocabulary, chapters }, change }: SyllabusProps): VNode | null {
  const all = useChaptersOf(schoolClass, vocabulary);
  if (all.length === 0 && chapters.length === 0) return null;
  const last = all.map((chapter) => chapters.includes(chapter)).lastIndexOf(true);
  const next = last === wholeList ? undefined : all[last + 1];
  const kept = chapters.filter((chapter) => all.includes(chapter));
  const choices = [
    ...(last === wholeList && chapters.length > 0 ? [[undefined, "Choose"] as const] : []),
    ...all.map((chapter, at) => [at, chapterTitle(chapter)] as const),
    [wholeList, "The whole list"] as const,
  ];
  return (
    <div class="with-button">
      <Select<number | undefined>
        label="Up to"
        about={kept.length <= last ? `Some are left out. The class has ${describeChapters(kept)}.` : undefined}
        choices={choices}
        value={last === wholeList && chapters.length > 0 ? undefined : last}
        onChange={(at) => at !== undefined && change({ chapters: all.slice(0, at + 1) })}
      />
      <Button icon="enter" unavailable={!next} onClick={() => next && change({ chapters: [...kept, next] })}>
        Next chapter
      </Button>
    </div>
  );
}

/** The list, and how far the class has got in it. */
export function WordChoice(props: SyllabusProps): VNode {
  const { schoolClass, syllabus, change } = props;
  const chosen = syllabus.vocabulary && (listCalled(schoolClass, syllabus.vocabulary)?.name ?? syllabus.vocabulary);
  const names = vocabulariesOf(schoolClass).map(({ name }) => name);
  const choices = [
    [null, "The built-in words"] as const,
    ...names.map((name) => [name, name] as const),
    ...(chosen && !names.includes(chosen) ? [[chosen, `${chosen} (removed)`] as const] : []),
  ];
  return (
    <div class="halves">
      <Select<string | null>
        label="Word list"
        choices={choices}
        value={chosen}
        onChange={(name) => change(startOf(name ? listCalled(schoolClass, name) : undefined))}
      />
      <ChaptersSoFar {...props} />
    </div>
  );
}
