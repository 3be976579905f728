import type { VNode } from "preact";
import type { Http } from "../protocol/types";
import { Check, OneOf } from "../ui/choices";

type Pace = Pick<Http.Pupil, "extra_time" | "untimed">;

const usualPercents = [0, 25, 50, 100];

/** Empty for a pupil who plays by the class's clock. */
export function describePace({ extra_time, untimed }: Pace): string {
  if (untimed) return "no clock";
  return extra_time > 0 ? `+${extra_time}% time` : "";
}

export function PaceFields({ value, onChange }: { value: Pace; onChange: (change: Partial<Pace>) => void }): VNode {
  const percents = [...new Set([...usualPercents, value.extra_time])].sort((one, other) => one - other);
  return (
    <>
      <OneOf
        label="Extra time"
        choices={percents.map((percent) => [percent, percent ? `+${percent}%` : "None"] as const)}
        value={value.extra_time}
        onChange={(extra_time) => onChange({ extra_time })}
      />
      <Check
        label="Play without the clock"
        about="Either holds at once, and in later lessons. The class is not told, and sees the score that the usual clock would have given."
        value={value.untimed}
        onChange={(untimed) => onChange({ untimed })}
      />
    </>
  );
}
