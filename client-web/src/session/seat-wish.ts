import { tabShelf } from "./storage";

// Seats are taken only in a lobby. Somebody who came too late watches, and sits down when the room next has one.

export function wishForSeat(room: string | null): void {
  tabShelf.write("seat-wish", room?.toUpperCase() ?? null);
}

export const wishesForSeat = (room: string): boolean => tabShelf.read("seat-wish") === room;
