// What this phone keeps. A tab's own copy comes first, so that two tabs can be two players; a new tab, such as a
// second scan of the QR code opens, carries on from the last one. With storage blocked, it lasts until a reload.

const stores = ["sessionStorage", "localStorage"];

export function recall(name) {
  for (const store of stores) {
    try {
      const kept = JSON.parse(window[store].getItem(`threes-1-${name}`));
      if (kept !== null) return kept;
    } catch {}
  }
  return null;
}

export function keep(name, value) {
  for (const store of stores) {
    try {
      window[store].setItem(`threes-1-${name}`, JSON.stringify(value));
    } catch {}
  }
}
