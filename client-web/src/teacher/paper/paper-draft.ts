import { useEffect, useState } from "preact/hooks";
import type { OptionValues } from "../../protocol/games";
import type { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";
import { paperLink, type PaperRoute } from "../routes";

export interface PaperDraft {
  options: OptionValues;
  weakForms: boolean;
  /** The last one stays while the next is being made. */
  paper?: Http.Paper;
  refusal?: Refusal;
  /** Whether the paper is the one that the options ask for. */
  isReady: boolean;
  change: (update: (options: OptionValues) => OptionValues) => void;
  setWeakForms: (isOn: boolean) => void;
  dealAgain: () => void;
}

const newSeed = (): number => Math.floor(Math.random() * 1e9);

/** Keeps the test in the page's address, without a step for the Back button. */
function useInAddress(route: PaperRoute): void {
  useEffect(() => {
    const isHere = location.hash.startsWith(paperLink({ classId: route.classId }));
    if (isHere && location.hash !== paperLink(route)) history.replaceState(null, "", paperLink(route));
  });
}

/** The test that is being set. It starts from the route, and the address then follows it. */
export function usePaperDraft(start: PaperRoute): PaperDraft {
  const { classId, lesson, assignment } = start;
  const [options, setOptions] = useState<OptionValues>(() => ({ seed: newSeed(), ...start.options }));
  const [weakForms, setWeakForms] = useState(start.weakForms ?? false);
  // Options with a focus have been aimed already.
  const body = { options, weak_forms: weakForms && !options.focus, lesson, assignment };
  const key = JSON.stringify(body);
  const { value, refusal } = useLoaded(key, async () => ({
    key,
    paper: await request("post", "/classes/{class}/papers", { path: { class: classId }, body }),
  }));
  const isReady = value?.key === key;
  // The class's weak words change as it plays, so the address holds those that this test was aimed at.
  const lasting = weakForms && isReady ? value.paper.options : options;
  useInAddress({ classId, options: lasting, weakForms, lesson, assignment });
  return {
    options,
    weakForms,
    paper: value?.paper,
    refusal,
    isReady,
    change: (update) => setOptions((old) => update(weakForms ? { ...old, focus: undefined } : old)),
    setWeakForms: (isOn) => {
      setOptions((old) => ({ ...old, focus: undefined }));
      setWeakForms(isOn);
    },
    dealAgain: () => setOptions((old) => ({ ...old, seed: newSeed() })),
  };
}
