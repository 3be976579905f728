import { call } from "../protocol/http";
import { useLoaded } from "../ui/hooks";

/** The chapters of the built-in Latin words, in course order. There are none until they have been fetched. */
export const useBuiltInChapters = (): string[] =>
  useLoaded("", () => call("get", "/vocabularies", {})).value?.built_in.chapters ?? [];
