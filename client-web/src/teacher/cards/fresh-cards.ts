import type { Http } from "../../protocol/types";

export interface FreshCard {
  /** The name is not kept, so that a card follows a renaming. */
  pupil: string;
  code: string;
  link: string;
  qr: string[];
  address: string;
  /** It tells this card from one that another tab makes later. */
  issuedAt?: string;
  isPrinted: boolean;
}

export type NamedCard = FreshCard & { name: string };

/**
 * The cards that this tab has made, by class. The server cannot give their codes again, so they outlast a change of
 * screen, and the page asks before it is closed with some unprinted. They are never stored, since each code is a key.
 */
export class FreshCards {
  private readonly byClass = new Map<string, FreshCard[]>();

  constructor(private readonly changed: () => void) {
    addEventListener("beforeunload", (event) => {
      if ([...this.byClass.values()].flat().some(({ isPrinted }) => !isPrinted)) event.preventDefault();
    });
  }

  /** Those that still work. */
  of({ id, pupils }: Http.SchoolClass): NamedCard[] {
    const cards = new Map(this.byClass.get(id)?.map((card) => [card.pupil, card]));
    return pupils.flatMap(({ id: pupil, name, card: known }) => {
      const card = cards.get(pupil);
      const isReplaced = known && card?.issuedAt && Date.parse(known.issued_at) > Date.parse(card.issuedAt);
      return card && known && !isReplaced ? { ...card, name } : [];
    });
  }

  add(classId: string, cards: FreshCard[]): void {
    const pupils = new Set(cards.map(({ pupil }) => pupil));
    this.update(classId, (before) => [...before.filter(({ pupil }) => !pupils.has(pupil)), ...cards]);
  }

  markPrinted(classId: string): void {
    this.update(classId, (before) => before.map((card) => ({ ...card, isPrinted: true })));
  }

  /** Forgets one pupil's card, or else the whole class's. */
  drop(classId: string, pupil?: string): void {
    this.update(classId, (before) => before.filter((card) => pupil !== undefined && card.pupil !== pupil));
  }

  dropAll(): void {
    this.byClass.clear();
  }

  private update(classId: string, next: (before: FreshCard[]) => FreshCard[]): void {
    this.byClass.set(classId, next(this.byClass.get(classId) ?? []));
    this.changed();
  }
}
