const mostLinesInACell = 6;

const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/**
 * Splits a list so that the server's line N is item N - 1, whole. `reported` has the numbers that the server gave.
 * Flashcards on a single line are numbered by their semicolons, and a spreadsheet's quoted cell can span lines.
 */
export function linesOf(text: string, reported: number[]): string[] {
  const isOneLineOfCards = !text.trimEnd().includes("\n") && reported.some((line) => line > 1);
  const lines = text.split(isOneLineOfCards ? ";" : "\n");
  for (const line of reported) {
    const start = line - 1;
    if (!hasOpenQuote(lines[start] ?? "")) continue;
    const more = lines.slice(line, start + mostLinesInACell).findIndex(hasOpenQuote) + 1;
    if (reported.some((other) => other > line && other <= line + more)) continue;
    lines[start] = lines.slice(start, line + more).join("\t");
    lines.fill("", line, line + more);
  }
  return lines;
}
