import { trimJunk } from './links';
import { url } from './url';

interface Place {
  /** The path under the server's base, such as `['t', 'K7QM2XWD']`. */
  parts: string[];
  query: ReadonlyMap<string, string>;
  /** What follows the `#`, which never reaches a server or its logs. */
  fragment: string;
}

function placeOf(href: string): Place {
  const { pathname, searchParams, hash } = new URL(href);
  const path = pathname.slice(new URL(document.baseURI).pathname.length);
  return {
    parts: path.split('/').map(trimJunk).filter(Boolean),
    query: new Map([...searchParams].map(([name, value]) => [trimJunk(name), trimJunk(value)])),
    fragment: hash.slice(1),
  };
}

let current = $state.raw(placeOf(location.href));

/** Where the browser is. Reactive. */
export function place(): Place {
  return current;
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', url(path));
  current = placeOf(location.href);
  scrollTo(0, 0);
}

/** Puts a page's own state in the address bar, for a reload or a copied link. The page stays as it is. */
export function rewriteAddress(path: string): void {
  try {
    history.replaceState(null, '', url(path));
  } catch {
    // Safari refuses more than a few rewrites a second, and the next one catches up.
  }
}

/** Makes the page afresh from the address bar, as after going back or signing in. */
export function revisit(): void {
  current = placeOf(location.href);
}

/** Follows a plain click on a link to one of the client's pages without loading the client again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (!link.href.startsWith(url('./')) || link.href.startsWith(url('api/'))) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
