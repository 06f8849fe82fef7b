import type { Me } from '../generated/protocol';
import { t } from '../i18n/common';
import { isRefusal, request } from './api';
import { boot } from './boot';
import { load, save } from './storage';

/** The stand-in name of a player who has not been asked for one yet. */
const UNNAMED = 'unnamed.v1';

let current = $state.raw(boot.me);
let standIn = $state.raw(load(UNNAMED));

/** Who this browser plays as. Reactive. */
export function me(): Me | null {
  return current;
}

/** The name that the player chose, or nothing. */
export function chosenName(): string {
  return current && current.name !== standIn ? current.name : '';
}

/** Asks the server who the cookie belongs to, since another tab or device may have changed that. */
export async function refreshMe(): Promise<Me | null> {
  current = await request<Me>('GET', 'players/me').catch((failure) => {
    if (isRefusal(failure, 'unauthorized')) return null;
    throw failure;
  });
  return current;
}

/** Makes sure that there is a player, and with a `name`, that they go by it. */
export async function ensurePlayer(name?: string): Promise<void> {
  if (!(await refreshMe())) {
    await request('POST', 'players', { name: name ?? t('guest') });
    // This fails, with the reason, in a browser that dropped the cookie.
    current = await request<Me>('GET', 'players/me');
    standIn = current.name;
  } else if (name !== undefined && name !== current?.name) {
    current = await request<Me>('PATCH', 'players/me', { name });
  }
  if (name !== undefined) standIn = undefined;
  save(UNNAMED, standIn);
}

/** Becomes the player whose one-time link or recovery code this is. */
export async function signIn(credential: string): Promise<void> {
  await request('POST', 'sessions', { credential: credential.trim() });
  await refreshMe();
}
