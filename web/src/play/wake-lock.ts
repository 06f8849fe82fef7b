/** Keeps the screen on until the returned function is called. Plain HTTP and old browsers have no wake lock. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // A browser drops the lock whenever the page is hidden, and may refuse it to save the battery.
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
