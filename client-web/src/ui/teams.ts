/** Each team has a sign beside its colour, so that colour is never the only cue. Its number is its place in a lesson's teams. */
const signs = ["▲", "●", "■", "◆", "★", "✚", "♥", "⬟"];

export const signOfTeam = (number: number): string => signs[number] ?? "";
