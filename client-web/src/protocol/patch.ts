import type { Message } from "./types";

function changed(target: unknown, path: string[], operation: Message.Operation): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return operation.value;
  const isLast = rest.length === 0;

  if (Array.isArray(target)) {
    const items = [...(target as unknown[])];
    const index = key === "-" ? items.length : Number(key);
    const adds = isLast && operation.op === "add";
    if (!(index >= 0 && index < items.length + Number(adds))) throw new Error(`No ${operation.path} to patch`);
    if (adds) items.splice(index, 0, operation.value);
    else if (isLast && operation.op === "remove") items.splice(index, 1);
    else items[index] = changed(items[index], rest, operation);
    return items;
  }

  if (typeof target !== "object" || target === null) throw new Error(`No ${operation.path} to patch`);
  const { [key]: old, ...others } = target as Record<string, unknown>;
  return isLast && operation.op === "remove" ? others : { ...others, [key]: changed(old, rest, operation) };
}

/** The document after an RFC 6902 patch. The old one stays as it was, and shares its unchanged parts. */
export function patched<T>(document: T, operations: Message.Operation[]): T {
  return operations.reduce((result, operation) => {
    const path = operation.path.split("/").slice(1);
    const keys = path.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return changed(result, keys, operation) as T;
  }, document);
}
