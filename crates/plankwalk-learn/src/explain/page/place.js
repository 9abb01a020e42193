// The reader's place, kept in the address so that a reload or a link opens the same step.

/** Browsers refuse more than about ten changes of address a second. */
const PAUSE = 110;

let isPausing = false;
/** @type {number | null} */
let unsaved = null;

/** The index of the step in the address, if there is one. */
export function savedPlace() {
  const step = /^#step=(\d+)$/.exec(location.hash)?.[1];
  return step === undefined ? null : Number(step) - 1;
}

/** @param {number} index */
export function savePlace(index) {
  unsaved = isPausing ? index : null;
  if (isPausing) return;
  try {
    history.replaceState(null, "", `#step=${index + 1}`);
  } catch {
    // A sandboxed frame has no address of its own to keep the place in.
    return;
  }
  isPausing = true;
  setTimeout(() => {
    isPausing = false;
    if (unsaved !== null) savePlace(unsaved);
  }, PAUSE);
}
