import type { VNode } from "preact";
import { Refusal } from "../../protocol/refusal";
import { type Choices, OneOf } from "../../ui/choices";
import { Field } from "../../ui/controls";

/** A day and a time on the teacher's clock, as the two fields hold them: "2027-01-09" and "08:00". */
export interface Due {
  day: string;
  time: string;
}

const beforeSchool = "08:00";
const daysInWeek = 7;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export const dueAt = (at: Date): Due => ({
  day: `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`,
  time: `${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}`,
});

/** It counts days of the calendar, since not every day has 24 hours. */
function dayAfter(days: number): string {
  const at = new Date();
  at.setDate(at.getDate() + days);
  return dueAt(at).day;
}

export const usualDue = (): Due => ({ day: dayAfter(daysInWeek), time: beforeSchool });

const dateOf = ({ day, time }: Due): Date => new Date(`${day}T${time}`);

/** The moment as the server takes it. */
export function instantOf(due: Due): string {
  const at = dateOf(due);
  if (Number.isNaN(at.getTime())) throw new Refusal("bad_request", "Give the day and the time at which it is due.");
  return at.toISOString();
}

function quickDays(): Choices<string> {
  const toMonday = (daysInWeek + 1 - new Date().getDay()) % daysInWeek;
  const monday: Choices<string> = toMonday > 1 ? [[dayAfter(toMonday), "Monday"]] : [];
  return [
    [dayAfter(1), "Tomorrow"],
    ...monday,
    [dayAfter(daysInWeek), "In a week"],
    [dayAfter(2 * daysInWeek), "In two weeks"],
  ];
}

function describe(at: Date): string {
  if (Number.isNaN(at.getTime())) return "";
  const text = at.toLocaleString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return at.getTime() < Date.now()
    ? `${text}. That has passed, so whoever finishes from now on is late.`
    : `${text}. Later work is taken, and marked late.`;
}

export function DueField({ due, onChange }: { due: Due; onChange: (due: Due) => void }): VNode {
  const take = (part: keyof Due) => (event: { currentTarget: HTMLInputElement }) =>
    onChange({ ...due, [part]: event.currentTarget.value });
  return (
    <div class="due-field">
      <OneOf label="Due" choices={quickDays()} value={due.day} onChange={(day) => onChange({ ...due, day })} />
      <div class="side-by-side">
        <Field label="Day">
          {(id) => (
            <input
              id={id}
              type="date"
              min="2000-01-01"
              max="2199-12-31"
              required
              value={due.day}
              onInput={take("day")}
            />
          )}
        </Field>
        <Field label="Time">
          {(id) => <input id={id} type="time" required value={due.time} onInput={take("time")} />}
        </Field>
      </div>
      <small aria-live="polite">{describe(dateOf(due))}</small>
    </div>
  );
}
