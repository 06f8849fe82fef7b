// This browser's own part in each shuffle, kept as it was sent and never taken from the server's echo.
import { randomHex } from '../lib/random';
import { isRecord, load, save } from '../lib/storage';

const KEY = 'entropy.v1';
const MOST_KEPT = 40;

/** Entropy that was sent, and the commitment that the server had shown by then. */
export interface Contribution {
  commitment: string;
  entropy: string;
  /** The server accepted it, and then showed another in its place. */
  replaced?: boolean;
}

/** For a browser that refuses storage. */
let ofThisVisit: Contribution[] = [];

function isContribution(value: unknown): value is Contribution {
  return isRecord(value) && typeof value.commitment === 'string' && typeof value.entropy === 'string';
}

/** What any tab of this browser has sent lately, newest first. */
export function contributions(): Contribution[] {
  const stored = load(KEY);
  return Array.isArray(stored) ? [...stored.filter(isContribution), ...ofThisVisit] : ofThisVisit;
}

function keep(all: Contribution[]): void {
  const newest = all.slice(0, MOST_KEPT);
  ofThisVisit = save(KEY, newest) ? [] : newest;
}

/** Fresh entropy, noted as sent in answer to `commitment`. */
export function newEntropy(commitment: string): string {
  const entropy = randomHex(16);
  keep([{ commitment, entropy }, ...contributions()]);
  return entropy;
}

/** Notes what the server shows for a seat that it has just given with the entropy `sent`. */
export function noteEcho(sent: string, shown: string): void {
  if (shown === sent) return;
  keep(contributions().map((one) => (one.entropy === sent ? { ...one, replaced: true } : one)));
}
