// Where the game is kept between visits. Every tab and language of these rules shares it.

const storage = {
  key: `tutto ${page.digest}`,
  seen: null, // the text that this tab last read or wrote
  works: true,

  // A browser may refuse storage, or have no room.
  attempt(action) {
    try {
      return action();
    } catch {
      this.works = false;
      return null;
    }
  },

  // Whether another tab has saved a game since. If so, `seen` is now that.
  hasNews() {
    const text = this.attempt(() => localStorage.getItem(this.key));
    if (text === null || text === this.seen) return false;
    this.seen = text;
    return true;
  },

  // Null if what was seen is no game, which is then stored under another key, since the next game would replace it.
  load() {
    try {
      return new Match(JSON.parse(this.seen));
    } catch {
      this.attempt(() => localStorage.setItem(`${this.key} unread`, this.seen));
      return null;
    }
  },

  save(match) {
    const text = JSON.stringify(match);
    this.attempt(() => {
      localStorage.setItem(this.key, text);
      Object.assign(this, { seen: text, works: true });
    });
  },
};
