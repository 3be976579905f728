import createClient, { type RequestBodyOption } from "openapi-fetch";
import type { paths } from "../../generated/http";
import { offline, Refusal } from "./refusal";
import type { Http } from "./types";

export class HttpRefusal extends Refusal {
  constructor(readonly answer: Http.Error) {
    super(answer.code, answer.message, answer);
  }
}

type Method = "get" | "post" | "put" | "patch" | "delete";
type PathWith<M extends Method> = { [P in keyof paths]: paths[P][M] extends object ? P : never }[keyof paths];

type Options<Route> = (Route extends { parameters: infer Places } ? Omit<Places, "header" | "cookie"> : never) &
  RequestBodyOption<Route> &
  Pick<RequestInit, "signal" | "keepalive" | "cache"> & { token?: string; contentType?: string };

interface Readings<Route> {
  json: Route extends { responses: { 200: { content: { "application/json": infer Answer } } } } ? Answer : never;
  text: string;
  blob: Blob;
}

/** Calls a route of the OpenAPI file, whose path leaves out "/api/v1". It fails with a Refusal. */
export type Call = <M extends Method, P extends PathWith<M>, As extends "json" | "text" | "blob" = "json">(
  method: M,
  route: P,
  options: Options<paths[P][M]> & { parseAs?: As },
) => Promise<Readings<paths[P][M]>[As]>;

const client = createClient<paths>({
  baseUrl: "/api/v1",
  bodySerializer: (body) => (typeof body === "string" ? body : JSON.stringify(body)),
});

let usualToken = (): string | undefined => undefined;

/** Gives the token for calls that name none. A published server answers an outsider only with a card's. */
export function authorizeWith(token: () => string | undefined): void {
  usualToken = token;
}

export const call: Call = async (method, route, options) => {
  const { path, query, token = usualToken(), contentType, ...init } = options as Record<string, string | undefined>;
  const headers = { Authorization: token && `Bearer ${token}`, "Content-Type": contentType };
  const sending = client.request(
    method as "get",
    route as "/healthz",
    { ...init, params: { path, query }, headers } as never,
  );
  const { data, error, response } = await sending.catch(() => Promise.reject(offline()));
  if (response.ok) return data as never;
  // An answer that is not JSON comes from something between us and the server.
  throw typeof error === "object" ? new HttpRefusal(error as Http.Error) : offline();
};

export const textBody = (body: string): { body: string; contentType: string } => ({ body, contentType: "text/plain" });

export const getInvitation = (room: string): Promise<Http.Invitation> =>
  call("get", "/invitation", { query: { room } });

export type BoardChoice = { board: string } & NonNullable<paths["/leaderboards/{id}"]["get"]["parameters"]["query"]>;

/** With a class, it is the table of that class, for a pupil's token or its teacher's key. */
export const getLeaderboard = (
  { board: id, ...query }: BoardChoice,
  within?: { class: string; token: string },
): Promise<Http.Leaderboard> =>
  within
    ? call("get", "/classes/{class}/leaderboards/{id}", {
        path: { class: within.class, id },
        query,
        token: within.token,
      })
    : call("get", "/leaderboards/{id}", { path: { id }, query });
