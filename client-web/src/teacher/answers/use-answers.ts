import { useRef, useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { useLoaded } from "../../ui/hooks";
import { request } from "../api";
import type { Narrowing } from "../reports/occasions";

const pollMs = 2000;

export interface Answers {
  value?: Http.TypedAnswers;
  /** Gives how many marks it has mended. */
  accept: (ruling: Http.Ruling) => Promise<number>;
  withdraw: (id: number) => Promise<unknown>;
}

/** A class's typed answers. Requests go one at a time, so that no older answer undoes a newer one. */
export function useAnswers(classId: string, query: Narrowing, isLive: boolean): Answers {
  const [value, setValue] = useState<Http.TypedAnswers>();
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = async (send: () => Promise<Http.TypedAnswers>): Promise<Http.TypedAnswers> => {
    const sending = last.current.then(send);
    last.current = sending.catch(() => undefined);
    const answer = await sending;
    setValue(answer);
    return answer;
  };
  const path = { class: classId };
  useLoaded(
    "",
    () => inTurn(() => request("get", "/classes/{class}/answers", { path, query })),
    isLive ? pollMs : undefined,
  );
  return {
    value,
    accept: async ({ kind, skill, text }) => {
      const body = { kind, skill, text };
      const answer = await inTurn(() => request("post", "/classes/{class}/answers/accepted", { path, query, body }));
      return answer.mended ?? 0;
    },
    withdraw: (id) =>
      inTurn(() =>
        request("delete", "/classes/{class}/answers/accepted/{id}", { path: { ...path, id: String(id) }, query }),
      ),
  };
}
