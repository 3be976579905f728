import { gameCalled } from "../games/catalogue";

/** "Bog". The server's title, such as "Bog, 4 by 4", does not fit into a sentence. */
export const titleOf = ({ game, title }: { game: string; title: string }): string => gameCalled(game)?.title ?? title;
