const SETTLING_MS = 600;

/** For a control that appears by itself: it takes no tap at first, since that was aimed at whatever lay there. */
export function settling(element: HTMLElement): () => void {
  element.style.pointerEvents = 'none';
  const timer = setTimeout(() => (element.style.pointerEvents = ''), SETTLING_MS);
  return () => clearTimeout(timer);
}
