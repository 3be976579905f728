// Replays histories with ts-fsrs, for tests/server/homework/fsrs_test.cpp. It reads a JSON list of histories, in which
// a review is [milliseconds, grade]. For each review it writes the chance of recall before it, and the state after it.
import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { DefaultScheduler } from "ts-fsrs";

const scheduler = await DefaultScheduler({ version: "FSRS-7", enableFuzz: false });

function replay(history) {
  let last = new Date(history[0][0]);
  let card = scheduler.newCard({ now: last });
  return history.map(([time, grade], place) => {
    const now = new Date(time);
    const recall = place === 0 ? 0 : scheduler.model.forgettingCurve(card, scheduler.chrono.difference(last, now));
    card = scheduler.review({ card, grade, now }).card;
    last = now;
    return { recall, stability: card.stability, fast_stability: card.stabilityFast, difficulty: card.difficulty };
  });
}

stdout.write(JSON.stringify((await json(stdin)).map(replay)));
