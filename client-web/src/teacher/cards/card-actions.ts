import type { Http } from "../../protocol/types";
import { confirmation } from "../../ui/dialog";
import { count } from "../../ui/format";
import { getClass, request } from "../api";
import type { ManagedClass } from "../class/managed-class";
import { classLink, goTo } from "../routes";
import { useTeacherApp } from "../teacher-app";
import { getAddress, localOnlyWarning } from "./reach";

/** Each asks first where something would be lost, and what makes cards leads on to their sheet. */
export interface CardActions {
  /** For that pupil, or else for all who have none. */
  make: (pupil?: Http.Pupil) => void;
  replace: (pupil: Http.Pupil) => void;
  replaceUnused: () => void;
  withdraw: (pupil: Http.Pupil) => void;
}

export const hasUnusedCard = ({ card }: Http.Pupil): boolean => card?.used_at === null;

const whatEnds = ({ name }: Http.Pupil): string =>
  `The card that ${name} has now stops working, and every device that it has signed in is signed out. Their marks and progress stay.`;

export function useCardActions(schoolClass: ManagedClass): CardActions {
  const app = useTeacherApp();
  const { id, path } = schoolClass;
  const issue = async (pupils?: string[]): Promise<void> => {
    const { address, cards } = await schoolClass.change(() =>
      request("post", "/classes/{class}/cards", { path, body: { pupils } }),
    );
    const after = await getClass(id).catch(() => undefined);
    const dates = new Map(after?.pupils.map((pupil) => [pupil.id, pupil.card?.issued_at]));
    const fresh = cards.map(({ pupil, code, link, qr }) => ({
      pupil,
      code,
      link,
      qr,
      address,
      issuedAt: dates.get(pupil),
      isPrinted: false,
    }));
    app.freshCards.add(id, fresh);
    goTo(classLink({ classId: id, tab: "cards" }));
  };
  const ask = (action: string, consequence: string, work: () => Promise<unknown>): void =>
    app.open(confirmation(action, consequence, () => app.attempt(work)));
  const offer = (action: string, loss: string, work: () => Promise<void>): void =>
    app.attempt(async () => {
      const address = await getAddress();
      const warnings = [loss, address.local_only && localOnlyWarning(address)].filter(Boolean);
      if (warnings.length > 0) ask(action, warnings.join(" "), work);
      else await work();
    });
  const withdraw = async (pupil: Http.Pupil): Promise<void> => {
    await schoolClass.change(() =>
      request("delete", "/classes/{class}/pupils/{pupil}/card", { path: { ...path, pupil: pupil.id } }),
    );
    app.freshCards.drop(id, pupil.id);
  };
  // A card may have come into use while the page, or the question, was open.
  const issueUnused = async (): Promise<void> => {
    const unused = (await getClass(id)).pupils.filter(hasUnusedCard);
    await (unused.length > 0 ? issue(unused.map((pupil) => pupil.id)) : schoolClass.reload());
  };
  const unused = count(schoolClass.pupils.filter(hasUnusedCard).length, "card", "cards");
  return {
    make: (pupil) => offer(pupil ? "Make it anyway" : "Make them anyway", "", () => issue(pupil && [pupil.id])),
    replace: (pupil) => offer("Replace the card", whatEnds(pupil), () => issue([pupil.id])),
    replaceUnused: () =>
      offer(
        "Replace the unused cards",
        `You get new codes for the ${unused} that nobody has used, and any earlier printout of them stops working. Cards in use are not touched.`,
        issueUnused,
      ),
    withdraw: (pupil) =>
      ask("Withdraw the card", `${whatEnds(pupil)} They cannot do homework until they get a new one.`, () =>
        withdraw(pupil),
      ),
  };
}
