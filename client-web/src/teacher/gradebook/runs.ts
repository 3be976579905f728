/** The items in their order, in runs of that length. The last may be shorter. */
export const runsOf = <T>(items: T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, run) => items.slice(run * length, (run + 1) * length));
