export const sections = ["pupils", "reports", "words", "top-tens", "settings"] as const;
export type Section = (typeof sections)[number];

export interface ClassRoute {
  classId: string;
  section: Section;
  /** These two narrow a report. */
  lesson?: number;
  pupil?: string;
}

/** A game to be dealt towards the weak forms of one lesson, or else of the latest few. */
export interface Plan {
  game: string;
  lesson?: number;
}

export type Route =
  | { page: "desk" }
  | { page: "top-tens" }
  | { page: "library" }
  | { page: "lesson"; code: string; plan?: Plan }
  | ({ page: "class" } & ClassRoute);

export const deskLink = "#/";
export const libraryLink = "#/library";
export const publicTopTensLink = "#/top-tens";

function queryOf(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  return given.length > 0 ? `?${given.join("&")}` : "";
}

/** With a plan, the page has that game ready. */
export const lessonLink = (code: string, plan?: Plan): string =>
  `#/lesson/${code}${queryOf({ weak: plan?.game, lesson: plan?.lesson })}`;

export const classLink = ({ classId, section, lesson, pupil }: ClassRoute): string =>
  `#/class/${classId}/${section}${queryOf({ lesson, pupil })}`;

/** What is no route leads to the desk. Ids are only letters, digits and dashes, since they go into requests' paths. */
export function routeOf(hash: string): Route {
  if (hash === publicTopTensLink) return { page: "top-tens" };
  if (hash === libraryLink) return { page: "library" };
  const [, page, id = "", part] = /^#\/(lesson|class)\/([\w-]+)(?:\/([\w-]+))?/.exec(hash) ?? [];
  const lesson = Number(/[?&]lesson=(\d+)/.exec(hash)?.[1]) || undefined;
  const game = /[?&]weak=([\w-]+)/.exec(hash)?.[1];
  if (page === "lesson") return { page, code: id, plan: game ? { game, lesson } : undefined };
  if (page !== "class") return { page: "desk" };
  return {
    page,
    classId: id,
    section: sections.find((section) => section === part) ?? "pupils",
    lesson,
    pupil: /[?&]pupil=([\w-]+)/.exec(hash)?.[1],
  };
}

export const goTo = (link: string): void => location.assign(link);

/** Goes on from a place that Back should not return to. */
export const goOnTo = (link: string): void => location.replace(link);
