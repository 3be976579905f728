import { offline, Refusal } from "./refusal";
import type { Http } from "./types";

export class HttpRefusal extends Refusal {
  constructor(readonly answer: Http.Error) {
    super(answer.code, answer.message);
  }
}

export async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1/${path}`, init).catch(() => Promise.reject(offline()));
  if (response.ok) return response;
  // An answer that is not JSON comes from something between us and the server.
  throw new HttpRefusal((await response.json().catch(() => Promise.reject(offline()))) as Http.Error);
}

async function json<T>(path: string, init?: RequestInit): Promise<T> {
  return (await (await call(path, init)).json()) as T;
}

const withToken = (token: string): RequestInit => ({ headers: { Authorization: `Bearer ${token}` } });

function asAdmin(token: string): RequestInit {
  if (/[^ -~]/.test(token)) throw new Refusal("bad_token", "That is not this server's admin token.");
  return withToken(token.trim());
}

const vocabularyPath = (name: string): string => `admin/vocabularies/${encodeURIComponent(name)}`;

export const getInvitation = (room: string): Promise<Http.Invitation> => json(`invitation?room=${room}`);

export const getBoards = (): Promise<Http.Boards> => json("leaderboards");

/** With a pupil, it is the table of their class. */
export function getLeaderboard(
  { board, period = "all", per = "player" }: { board: string; period?: string; per?: string },
  pupil?: { class: string; token: string },
): Promise<Http.Leaderboard> {
  const path = `leaderboards/${board}?period=${period}&per=${per}`;
  return pupil ? json(`classes/${pupil.class}/${path}`, withToken(pupil.token)) : json(path);
}

export const getVocabularies = (): Promise<Http.Vocabularies> => json("vocabularies");

export const getVocabulary = (name: string, token: string): Promise<Http.VocabularyReport> =>
  json(vocabularyPath(name), asAdmin(token));

export const putVocabulary = (name: string, body: Blob, token: string): Promise<Http.VocabularyReport> =>
  json(vocabularyPath(name), { ...asAdmin(token), method: "PUT", body });

export const postWordList = (body: string, token: string): Promise<Http.WordList> =>
  json("admin/word-lists", { ...asAdmin(token), method: "POST", body });
