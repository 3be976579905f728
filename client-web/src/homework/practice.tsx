import type { VNode } from "preact";
import { useApp } from "../app";
import type { Message } from "../protocol/types";
import type { Player } from "../session/player";
import { Button } from "../ui/controls";
import { classes, count, number } from "../ui/format";
import { Icon } from "../ui/icon";
import { startWork } from "./starting";

const daysInWeek = 7;

function newsOf({ due, new: unasked, done_today, running }: Message.Practice): string {
  const waiting = count(due, "word or ending is", "words and endings are");
  if (running) return "Your practice is waiting where you left it.";
  if (done_today) return "You have practised today. Well done!";
  if (due > 0) return `${waiting} due today.`;
  return unasked > 0 ? "Nothing is due, so meet some new words." : "Nothing is due. Practise to keep it all fresh.";
}

export function Practice({ player, practice }: { player: Player; practice: Message.Practice }): VNode {
  const app = useApp();
  const { due, days, done_today, running } = practice;
  return (
    <section class="stack daily-practice" data-game="verba" aria-label="Daily practice">
      <div class="practice-head">
        <b class="practice-tile" aria-hidden="true">
          {done_today ? <Icon name="tick" /> : due > 0 ? number(due) : <Icon name="bulb" />}
        </b>
        <div>
          <h2>Daily practice</h2>
          <p>{newsOf(practice)}</p>
        </div>
      </div>
      <Button look="main" icon="play" onClick={() => startWork(app, player, null)}>
        {running ? "Go on practising" : done_today ? "Practise some more" : "Practise"}
      </Button>
      <p class="practice-days">
        <span aria-hidden="true">
          {Array.from({ length: daysInWeek }, (_, day) => (
            <i key={day} class={classes(day < days && "laid")} />
          ))}
        </span>
        {days > 0 ? `${days} of the last ${daysInWeek} days` : "Five minutes a day is enough."}
      </p>
    </section>
  );
}
