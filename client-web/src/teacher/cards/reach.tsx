import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";

const privateHosts = [
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
  /^\[f[c-e]/,
  /\.(local|lan|internal|home\.arpa)$/,
  /^[^.:]+$/,
];

/** The address that cards made now would have. */
export const getAddress = (): Promise<Http.Invitation> => request("get", "/invitation", {});

export const localOnlyWarning = ({ address }: Http.Invitation): string =>
  `The address on the cards, ${address}, works only on the server’s own machine. Connect the server to the pupils’ network before you make any.`;

function describeReach({ address, url }: Http.Invitation): string {
  const { hostname } = new URL(url);
  return privateHosts.some((pattern) => pattern.test(hostname))
    ? `The address on the cards, ${address}, works only on the school’s network. Pupils cannot use it at home.`
    : `The address on the cards is ${address}. It works at home only if your school has published the server.`;
}

/** Says where pupils will be able to use their cards. */
export function Reach(): VNode | null {
  const { value } = useLoaded("", getAddress);
  if (!value) return null;
  return value.local_only ? (
    <p class="problem" role="alert">
      {localOnlyWarning(value)}
    </p>
  ) : (
    <p class="note">{describeReach(value)}</p>
  );
}
