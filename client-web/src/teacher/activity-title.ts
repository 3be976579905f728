import { gameCalled } from "../games/catalogue";

/** Where each table has a winner of its own, a place in the class must say that it is one. */
export const isAtTables = ({ game }: { game: string }): boolean => game === "target-word";

/** "Bog". The server's title, such as "Bog, 4 by 4", does not fit into a sentence. */
export const titleOf = ({ game, title }: { game: string; title: string }): string => gameCalled(game)?.title ?? title;
