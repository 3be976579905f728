import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../protocol/refusal";
import { TextField } from "../ui/controls";

// Never stored: the device may be a pupil's.
let lastTyped = "";

/** It gives the token as a function, which refuses one that no request could carry. */
export function useAdminToken(): [token: () => string, field: VNode] {
  const [token, setToken] = useState(lastTyped);
  const field = (
    <TextField
      label="Admin token"
      about="The server says where it is when it starts. This page forgets it at a reload."
      value={token}
      onText={(text) => setToken((lastTyped = text))}
      isSecret
      required
    />
  );
  const checked = (): string => {
    if (/[^ -~]/.test(token)) throw new Refusal("bad_token", "That is not this server's admin token.");
    return token.trim();
  };
  return [checked, field];
}
