import type { Component } from 'svelte';
import type { TableConnection } from '../connection/table.svelte';
import type { BoardProps } from '../play/board/types';
import type { Wording } from '../play/words/wording';

/** What a family of games supplies to the rest of the client. */
export interface Family {
  /** The screen of one live game: the family's board, turn and result, put in a `TableFrame`. */
  Table: Component<{ connection: TableConnection }>;
  /** The felt alone, which a replay shows too. */
  Board: Component<BoardProps>;
  wording: Wording;
}
