const KEY = 'rummy.upgrade.v1';

/** Notes that this tab reloads for that version. Says no if it has already, or cannot remember. */
function isFirstTry(version: string): boolean {
  try {
    const first = sessionStorage.getItem(KEY) !== version;
    sessionStorage.setItem(KEY, version);
    return first;
  } catch {
    return performance.now() > 60_000;
  }
}

/** Reloads if the server is not the version that served the page. Only once, lest a stale cache make it loop. */
export function reloadIfUpgraded(version: string): void {
  const served: unknown = JSON.parse(document.getElementById('boot')?.textContent ?? '{}').version;
  if (served !== undefined && served !== version && isFirstTry(version)) location.reload();
}
