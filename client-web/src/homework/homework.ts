// The screens of a pupil with a card. They are fetched when a card is first seen, together with homework.css.
export { Heading } from "./heading";
export { OwnPage } from "./own-page";
export { Results } from "./results";
export { SigningIn } from "./signing-in";
