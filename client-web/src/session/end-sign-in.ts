import { Connection } from "./connection";

/** Tells the server on a connection of its own, since the player's may not be open yet. It tries once. */
export function endSignIn(token: string): void {
  const close = (): void => connection.close();
  const leave = async (): Promise<void> => {
    await connection.request({ type: "hello", protocol: 1, token });
    await connection.request({ type: "class.leave" });
  };
  const connection: Connection = new Connection({
    opened: () => void leave().then(close, close),
    pushed: () => undefined,
    closed: () => undefined,
  });
}
