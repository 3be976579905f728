// The screens of a player who has given a name. They are fetched then, since the first screen needs none of them.
export { PlayBar } from "../games/play-bar";
export { Home } from "./home";
export { Lobby } from "./lobby";
export { Results } from "./results";
