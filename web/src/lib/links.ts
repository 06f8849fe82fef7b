/**
 * The end of a link without what mail and chat apps stick to it: punctuation, direction marks, or a tracking
 * parameter. Every part of our links ends in a letter or a digit.
 */
export function trimJunk(text: string): string {
  return text.replace(/[&?].*/s, '').replace(/(?:%[0-9a-f]{2}|[^a-z0-9])+$/i, '');
}

/** The table code in whatever was typed or pasted: any case, spaces or hyphens, or a whole link. */
export function readCode(typed: string): string | null {
  const inLink = /\/t\/([^/?#\s]+)/i.exec(typed)?.[1];
  const code = trimJunk(inLink ?? typed)
    .replace(/%20|[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
  return /^[0-9A-Z]{8}$/.test(code) ? code : null;
}

/** `K7QM-2XWD`, which is easier to read aloud. */
export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** A recovery code as it was typed, or the token of a pasted device link, with the table that the link leads to. */
export function readCredential(typed: string): { credential: string; table: string | null } {
  const token = /#([0-9a-f]+)/i.exec(typed)?.[1];
  const table = /[?&]table=(\w+)/.exec(typed)?.[1];
  return { credential: token ?? typed.trim(), table: table ? readCode(table) : null };
}
