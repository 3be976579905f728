interface Details {
  reason?: string;
  params?: Record<string, unknown>;
  /** The message, with a place such as {room} for each parameter that it shows. */
  template?: string;
}

/** An error that the server gave, or a failure to reach it. Its message is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export const offlineMessage = "The server cannot be reached. Try again in a moment.";
export const offline = (): Refusal => new Refusal("offline", offlineMessage);

export function refusalFrom(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal("client_fault", "Something went wrong on this page. Reload it, and try again.");
}
