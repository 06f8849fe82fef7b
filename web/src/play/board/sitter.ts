/** Who is in a seat, as far as a board shows it. */
export interface Sitter {
  name: string;
  bot?: boolean;
  away?: boolean;
  /** A word beside the name, such as "away". */
  note?: string;
}
