export const sections = ["pupils", "reports", "words", "top-tens", "settings"] as const;
export type Section = (typeof sections)[number];

export interface ClassRoute {
  classId: string;
  section: Section;
  /** These two narrow a report. */
  lesson?: number;
  pupil?: string;
}

export type Route =
  { page: "desk" } | { page: "lesson"; code: string; weakGame?: string } | ({ page: "class" } & ClassRoute);

export const deskLink = "#/";

/** With `weakGame`, the page points out how to start that game on the class's weak forms. */
export const lessonLink = (code: string, weakGame?: string): string =>
  `#/lesson/${code}${weakGame ? `?weak=${weakGame}` : ""}`;

export function classLink({ classId, section, lesson, pupil }: ClassRoute): string {
  const query = [lesson !== undefined && `lesson=${lesson}`, pupil && `pupil=${pupil}`].filter(Boolean).join("&");
  return `#/class/${classId}/${section}${query && `?${query}`}`;
}

/** What is no route leads to the desk. Ids are only letters, digits and dashes, since they go into requests' paths. */
export function routeOf(hash: string): Route {
  const [, page, id = "", part] = /^#\/(lesson|class)\/([\w-]+)(?:\/([\w-]+))?/.exec(hash) ?? [];
  if (page === "lesson") return { page, code: id, weakGame: /[?&]weak=([\w-]+)/.exec(hash)?.[1] };
  if (page !== "class") return { page: "desk" };
  const lesson = /[?&]lesson=(\d+)/.exec(hash)?.[1];
  return {
    page,
    classId: id,
    section: sections.find((section) => section === part) ?? "pupils",
    lesson: lesson ? Number(lesson) : undefined,
    pupil: /[?&]pupil=([\w-]+)/.exec(hash)?.[1],
  };
}

export const goTo = (link: string): void => location.assign(link);

/** Goes on from a place that Back should not return to. */
export const goOnTo = (link: string): void => location.replace(link);
