// Only the server can tell whether a code is a card's. These tell what somebody meant to type.

const shortestAttempt = 9;

/** True for what is too long to be a room's code, so that a card with a letter missing is refused as a card. */
export const isCardCode = (text: string): boolean => text.replace(/[\s-]/g, "").length >= shortestAttempt;

/** True only for a code as it is printed, which no name looks like. */
export const isPrintedCardCode = (text: string): boolean => /^(?=.*\d)(\w{4}[ -]){2}\w{4}$/.test(text.trim());

/** The code in a card's link, or nothing. It is taken out of the address, and so out of the tab's history. */
export function cardInAddress(): string {
  const code = new URLSearchParams(location.hash.slice(1)).get("card");
  if (code !== null) history.replaceState(history.state, "", location.pathname);
  return code ?? "";
}
