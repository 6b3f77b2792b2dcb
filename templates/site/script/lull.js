// Work that can wait is done only while the player is asking for nothing.

const LULL_MILLISECONDS = 1000;

let lastBusy = 0;

export function noteWork() {
  lastBusy = performance.now();
}

/** Always lets a waiting request in first. */
export async function lull() {
  let left = 0;
  do {
    await new Promise((resolve) => setTimeout(resolve, left));
    left = lastBusy + LULL_MILLISECONDS - performance.now();
  } while (left > 0);
}
