import type { Shell } from "./shell";

let partsComing = 0;

export const isFetching = (): boolean => partsComing > 0;

/** The path of each style sheet that is fetched with its code, which tools/build.js fills in. */
declare const styleSheets: Record<string, string | undefined>;

function fetchStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );
}

/** Gives that code once the style sheet of that name, if there is one, has come too. */
export async function withStyles<T>(name: string, code: Promise<T>): Promise<T> {
  const styles = styleSheets[name];
  return (await Promise.all([code, styles && fetchStyles(styles)]))[0];
}

/** A part of the client that is fetched when it is first asked for, and so is no part of the first load. */
export class FetchedPart<T> {
  private part?: T | "coming" | "missing";

  constructor(private readonly fetch: () => Promise<T>) {}

  /**
   * The page is drawn again once it has come. What is "missing" needs a reload, because a browser may never repeat an
   * import that has failed.
   */
  get(shell: Shell): T | "coming" | "missing" {
    if (this.part) return this.part;
    partsComing += 1;
    void this.fetch()
      .catch(() => "missing" as const)
      .then((part) => {
        this.part = part;
        partsComing -= 1;
        shell.redraw();
      });
    return (this.part = "coming");
  }
}
