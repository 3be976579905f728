import { listOf } from "../ui/format";

const isNumber = (chapter: string): boolean => /^\d+$/.test(chapter);

export const chapterTitle = (chapter: string): string => (/^\d/.test(chapter) ? `Chapter ${chapter}` : chapter);

/** "chapters 1 to 8", or nothing for a whole list. */
export function describeChapters(option: (string | number)[] = []): string | undefined {
  const chapters = option.map(String);
  const [first, last] = [chapters[0], chapters.at(-1)];
  if (!first || !last) return undefined;
  if (chapters.length === 1) return `chapter ${first}`;
  const hasNoGap = chapters.every((chapter, at) => isNumber(chapter) && Number(chapter) === Number(first) + at);
  if (hasNoGap && chapters.length > 2) return `chapters ${first} to ${last}`;
  return chapters.length > 4 ? `${chapters.length} chapters from ${first} to ${last}` : `chapters ${listOf(chapters)}`;
}
