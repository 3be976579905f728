/** JSON in Web Storage. A browser may refuse storage or be out of room, and play must go on without it. */
export class JsonStorage {
  constructor(private readonly area: () => Storage) {}

  read(key: string): unknown {
    try {
      return JSON.parse(this.area().getItem(`ludus.${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** The items of a stored list that have the expected shape. */
  readList<T>(key: string, isItem: (item: unknown) => item is T): T[] {
    const stored = this.read(key);
    return Array.isArray(stored) ? stored.filter(isItem) : [];
  }

  /** Writing null removes the key. */
  write(key: string, value: unknown): void {
    try {
      if (value === null) this.area().removeItem(`ludus.${key}`);
      else this.area().setItem(`ludus.${key}`, JSON.stringify(value));
    } catch {
      // Nothing is kept, then.
    }
  }
}

export const tabStorage = new JsonStorage(() => sessionStorage);
export const browserStorage = new JsonStorage(() => localStorage);

export const hasTexts = (value: unknown, keys: string[]): boolean =>
  typeof value === "object" &&
  value !== null &&
  keys.every((key) => typeof (value as Record<string, unknown>)[key] === "string");
