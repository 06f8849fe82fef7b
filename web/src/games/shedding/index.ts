// 12-Step, Classic and their relatives: games that are won by getting rid of every card.
import type { Family } from '../family';
import Board from './Board.svelte';
import Table from './Table.svelte';
import { wording } from './wording';

export default { Table, Board, wording } satisfies Family;
