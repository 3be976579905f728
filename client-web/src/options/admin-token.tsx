import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../ui/controls";

// Never stored: the device may be a pupil's.
let lastTyped = "";

export function useAdminToken(): [token: string, field: VNode] {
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
  return [token, field];
}
