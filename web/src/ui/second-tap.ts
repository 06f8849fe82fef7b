/**
 * Ignores a second tap that would land on whatever has taken the place of the first tap's target: a dialog that
 * opened, the page under one that closed, the next page, or the next row of a list. A second tap on the same
 * control, or on a neighbour that was already there, goes through.
 */

/** How long a replacement is on show before it takes a tap in that spot. */
const GUARD_MS = 800;
/** How long a tap's target is watched. It may be replaced only when the server answers. */
const WATCH_MS = 5000;
const WATCH_EVERY_MS = 100;
/** How far apart, in pixels, two taps may be and still be aimed at one spot. */
const FINGER_REACH = 32;
const MOUSE_REACH = 8;

const CONTROLS = 'button, a, input, select, summary, label, [role="button"], [role="option"]';

interface Tap {
  x: number;
  y: number;
  at: number;
  control: Element;
  dialog: Element | undefined;
  replacedAt?: number;
}

function controlOf(element: Element): Element {
  return element.closest(CONTROLS) ?? element;
}

function topDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1);
}

function controlUnder(tap: Tap): Element | null {
  const element = document.elementFromPoint(tap.x, tap.y);
  return element && controlOf(element);
}

/** The tap's target has left the page, or a dialog covers it. */
function isGone(tap: Tap): boolean {
  return !tap.control.isConnected || topDialog() !== tap.dialog;
}

function isNear(tap: Tap, event: PointerEvent): boolean {
  const reach = event.pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH;
  return Math.hypot(event.clientX - tap.x, event.clientY - tap.y) <= reach;
}

/** Guards the whole page from now on. */
export function guardSecondTaps(): void {
  let last: Tap | undefined;
  let watcher: ReturnType<typeof setInterval> | undefined;
  /** The press under way is ignored, up to and including its click. */
  let ignoring = false;

  function forget(): void {
    last = undefined;
    clearInterval(watcher);
  }

  function watch(tap: Tap): void {
    if (tap.replacedAt !== undefined) return;
    if (isGone(tap) || controlUnder(tap) !== tap.control) tap.replacedAt = performance.now();
    else if (performance.now() - tap.at > WATCH_MS) forget();
  }

  function isStray(event: PointerEvent, control: Element): boolean {
    if (last) watch(last);
    if (last?.replacedAt === undefined || performance.now() - last.replacedAt > GUARD_MS) return false;
    if (control === last.control || !isNear(last, event)) return false;
    return isGone(last) || control === controlUnder(last);
  }

  function press(event: PointerEvent): void {
    if (!(event.target instanceof Element)) return;
    const control = controlOf(event.target);
    ignoring = isStray(event, control);
    if (ignoring) return;
    forget();
    const tap: Tap = {
      x: event.clientX,
      y: event.clientY,
      at: performance.now(),
      control,
      dialog: topDialog(),
    };
    last = tap;
    watcher = setInterval(
      () => (tap.replacedAt === undefined ? watch(tap) : clearInterval(watcher)),
      WATCH_EVERY_MS,
    );
  }

  function swallow(event: MouseEvent): void {
    // A click from the keyboard or a screen reader has no press of its own.
    if (!ignoring || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'click') ignoring = false;
  }

  const first = { capture: true };
  addEventListener('pointerdown', press, first);
  // A drag or a scroll is not a tap.
  addEventListener('pointerup', (event) => last && !isNear(last, event) && forget(), first);
  addEventListener('pointercancel', forget, first);
  addEventListener('wheel', forget, { capture: true, passive: true });
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) {
    addEventListener(type, swallow, first);
  }
}
