import type { LibraryItem } from "./kinds";

/** A page that shows lists: the library, or a class's. */
export interface ListPage {
  lists: LibraryItem[];
  /** Those that a list can be saved for from here. */
  classes: { id: string; name: string }[];
  /** On a class’s page, the order in which that class lists the cases. */
  caseOrder?: string;
  /** Loads the lists again after a change. It never fails. */
  reload: () => Promise<void>;
}
