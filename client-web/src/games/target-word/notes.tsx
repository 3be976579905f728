import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TargetWord } from "../../protocol/types";
import type { Player } from "../../session/player";
import { ArrowGroup } from "../../ui/arrow-group";
import { OneOf } from "../../ui/choices";
import { classes } from "../../ui/format";

type Mark = "" | "crossed" | "pinned";

const letters = Array.from("abcdefghijklmnopqrstuvwxyz");
const latinTwins: Partial<Record<string, string>> = { j: "i", v: "u" };
const blank: TargetWord.Note = { crossed: "", pinned: null };
const nextMark = { "": "crossed", crossed: "pinned", pinned: "" } as const;
const spokenMark = { "": "", crossed: ", crossed out", pinned: ", pinned" };

/** The letter under which the notes keep that one. In Latin, v is u and j is i. */
export function oneLetterIn({ language }: TargetWord.State, letter: string): string {
  return (language === "latin" ? latinTwins[letter] : undefined) ?? letter;
}

export function markIn(note: TargetWord.Note | undefined, letter: string): Mark {
  if (note?.pinned === letter) return "pinned";
  return note?.crossed.includes(letter) ? "crossed" : "";
}

function marked({ crossed, pinned }: TargetWord.Note, letter: string, mark: Mark): TargetWord.Note {
  const otherPin = pinned === letter ? null : pinned;
  return {
    crossed: crossed.replace(letter, "") + (mark === "crossed" ? letter : ""),
    pinned: mark === "pinned" ? letter : otherPin,
  };
}

/** The notes as they will be once the server has every change. */
export function notesOf(player: Player): TargetWord.Note[] {
  const notes = [...((player.view?.state as TargetWord.State | undefined)?.notes ?? [])];
  for (const { action } of player.outbox.moves) {
    if (action.type === "notes") notes[action.position] = { ...blank, ...action };
  }
  return notes;
}

export function Notes({ player, state }: { player: Player; state: TargetWord.State }): VNode {
  // A small screen has room for the letters of one position.
  const [shown, setShown] = useState(0);
  const notes = notesOf(player);
  const alphabet = letters.filter((letter) => oneLetterIn(state, letter) === letter);
  const spellingsOf = (letter: string): string[] => letters.filter((one) => oneLetterIn(state, one) === letter);
  const write = (position: number, { crossed, pinned }: TargetWord.Note): void =>
    player.outbox.add({ type: "notes", position, crossed, pinned });

  const type = (event: KeyboardEvent, position: number, note: TargetWord.Note): void => {
    const letter = oneLetterIn(state, event.key.toLowerCase());
    const erases = letter === "backspace" || letter === "delete";
    if (event.ctrlKey || event.metaKey || event.altKey || !(erases || alphabet.includes(letter))) return;
    event.preventDefault();
    const mark = event.shiftKey ? "pinned" : "crossed";
    write(position, erases ? blank : marked(note, letter, markIn(note, letter) === mark ? "" : mark));
    (event.currentTarget as HTMLElement).querySelectorAll("button")[alphabet.indexOf(letter)]?.focus();
  };

  // Letters are notes only for somebody who came here by the keyboard. After a click they are still a probe.
  const keepFocusOut = (event: MouseEvent): void => {
    event.preventDefault();
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && activeElement.closest(".notes-grid")) activeElement.blur();
  };

  return (
    <section class="card stack notes">
      <h2>
        Notes <small>Press once to cross out, twice to pin</small>
      </h2>
      <OneOf
        label="Position"
        choices={notes.map(({ pinned }, at) => [
          at,
          `${at + 1}${pinned ? ` ${spellingsOf(pinned).join("/").toUpperCase()}` : ""}`,
        ])}
        value={shown}
        onChange={setShown}
      />
      <ArrowGroup label="Notes" class="notes-grid">
        {notes.map((note, position) => (
          <div
            key={position}
            class={classes("position", position === shown && "shown")}
            style={{ "--letters-in-row": alphabet.length / 2 }}
            role="group"
            aria-label={`Position ${position + 1}`}
            onKeyDown={(event) => type(event, position, note)}
            onMouseDown={keepFocusOut}
          >
            <span aria-hidden="true">{position + 1}</span>
            {alphabet.map((letter) => {
              const mark = markIn(note, letter);
              const spellings = spellingsOf(letter);
              return (
                <button
                  key={letter}
                  type="button"
                  class={classes(mark, spellings.length > 1 && "twins")}
                  aria-label={spellings.join(" or ").toUpperCase() + spokenMark[mark]}
                  onClick={() => write(position, marked(note, letter, nextMark[mark]))}
                >
                  {spellings.join("/")}
                </button>
              );
            })}
          </div>
        ))}
      </ArrowGroup>
    </section>
  );
}
