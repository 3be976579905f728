import type { VNode } from "preact";
import type { Message, TargetWord, ViewOf } from "../../protocol/types";
import { nameAt } from "../../protocol/view";
import { Letters } from "../../ui/controls";
import { classes, count } from "../../ui/format";
import { Glosses, glossesInBrackets } from "./glosses";
import { markIn, oneLetterIn } from "./notes";

type View = ViewOf<TargetWord.Types>;

export function describeResult(view: View, { seat, outcome }: Message.Result): string {
  const hunt = view.state.players[seat];
  const probes = count(hunt?.probes.length ?? 0, "probe", "probes");
  const target = hunt?.target && hunt.target.toUpperCase() + glossesInBrackets(hunt);
  if (outcome === "finished" && target) return `You found ${target} in ${probes}.`;
  return `You ${outcome === "gave_up" ? "gave up" : "were stopped"} after ${probes}.${target ? ` It was ${target}.` : ""}`;
}

/** One player's probes in the two columns, the newest on top. */
export function Hunt({ view, seat, notes }: { view: View; seat: number; notes?: TargetWord.Note[] }): VNode | null {
  const hunt = view.state.players[seat];
  if (!hunt) return null;
  const name = nameAt(view, seat);
  const probes = hunt.probes.map((probe, index) => ({ ...probe, number: index + 1 })).reverse();
  const hasTurn = view.state.turn === seat && view.seats.length > 1;
  const remarks = [
    count(probes.length, "probe", "probes"),
    hunt.status === "quit" && "stopped",
    hunt.status === "playing" && !view.seats[seat]?.connected && "away",
    hasTurn && "to play",
  ];
  return (
    <section class={classes("hunt", hasTurn && "has-turn", notes && "own")} style={{ "--length": view.state.length }}>
      <div class="hunt-head">
        <h2>
          <bdi>{name}</bdi> <small>{remarks.filter(Boolean).join(" · ")}</small>
        </h2>
        {hunt.target && (
          <span class={classes(hunt.status === "found" && "found")}>
            <span class="spoken">Target: </span>
            <Letters word={hunt.target} />
          </span>
        )}
        <Glosses {...hunt} />
      </div>
      {(["even", "odd"] as const).map((parity) => (
        <div key={parity} class={`column ${parity}`}>
          <h3>{parity}</h3>
          <ul aria-label={`${parity} probes of ${name}`}>
            {probes
              .filter(({ result }) => result === parity)
              .map(({ word, number }) => (
                <li key={number} class={classes(number === probes.length && "newest")}>
                  <small>{number}</small>
                  <Letters word={word} markOf={(letter, at) => markIn(notes?.[at], oneLetterIn(view.state, letter))} />
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
