import type { Shell } from "./shell";

let partsComing = 0;

export const isFetching = (): boolean => partsComing > 0;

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
