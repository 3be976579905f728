import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { classes, percent } from "../../ui/format";
import { Confetti } from "./confetti";
import { monumentFor } from "./monuments";
import type { ShownActivity } from "./shown";

/** The class's goal, as a monument that gains a stone for each part of it. */
export function Building({ activity, goal }: { activity: ShownActivity; goal: NonNullable<Http.Goal> }): VNode {
  const { name, stones, glory } = monumentFor(activity.number);
  const share = Math.min(1, goal.done / goal.target);
  const isWhole = share === 1;
  // The first right answer lays a stone, and only the last one lays the last.
  const laid = isWhole ? stones.length : Math.ceil(share * (stones.length - 1));
  const built = percent(Math.floor(share * 100) / 100);
  const soFar = activity.phase === "playing" ? `Let’s build the ${name}!` : `Our ${name} so far`;
  return (
    <div class={classes("building", isWhole && "is-whole")}>
      <h2 aria-live="polite">{isWhole ? `Euge! We built the ${name}!` : soFar}</h2>
      <svg viewBox="0 0 400 240" role="img" aria-label={`The ${name}, ${built} built`}>
        {isWhole && <circle class="sun" cx="200" cy="120" r="118" />}
        <path class="turf" d="M4 230h392a4 4 0 0 1 0 9H4a4 4 0 0 1 0-9z" />
        {stones.slice(laid).map((stone) => (
          <path key={stone} class="planned-stone" d={stone} />
        ))}
        {stones.slice(0, laid).map((stone) => (
          <path key={`laid ${stone}`} class="laid-stone" d={stone} />
        ))}
        {isWhole && <path class={glory.look} d={glory.path} />}
      </svg>
      {isWhole && <Confetti />}
    </div>
  );
}
