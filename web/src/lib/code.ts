/** The table code in whatever was typed or pasted: any case, spaces or hyphens, or a whole link. */
export function readCode(typed: string): string | null {
  const inLink = /\/t\/([^/?#\s]+)/i.exec(typed)?.[1];
  const code = (inLink ?? typed).replace(/%20|[\s\p{P}]/gu, '').toUpperCase();
  return /^[0-9A-Z]{8}$/.test(code) ? code : null;
}

/** `K7QM-2XWD`, which is easier to read aloud. */
export function spellCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
