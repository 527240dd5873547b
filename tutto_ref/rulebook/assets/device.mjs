// What a web server makes possible: working offline, and a screen that stays on. The page does without either.

if (location.protocol.startsWith("http")) navigator.serviceWorker?.register("play-worker.js").catch(() => {});

const screenLock = {
  isWanted: false,
  held: null, // a promise of the lock, or of null if it is refused

  want(isWanted) {
    this.isWanted = isWanted;
    if (isWanted && !document.hidden) {
      this.held ??= navigator.wakeLock?.request("screen").catch(() => (this.held = null));
    } else {
      this.held?.then((lock) => lock?.release());
      this.held = null;
    }
  },
};

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => screenLock.want(screenLock.isWanted));
