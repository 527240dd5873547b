// Where the game is kept between visits. Every tab and language of these rules shares it.

const shelf = {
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

  // Null if what was seen is no game, which is then put by, since the next game would replace it.
  take() {
    try {
      return new Match(JSON.parse(this.seen));
    } catch {
      this.attempt(() => localStorage.setItem(`${this.key} unread`, this.seen));
      return null;
    }
  },

  put(match) {
    const text = JSON.stringify(match);
    this.attempt(() => {
      localStorage.setItem(this.key, text);
      Object.assign(this, { seen: text, works: true });
    });
  },

  // Release 1 kept `{names, events}` for as long as its tab was open, and took any names.
  takeEarlier() {
    try {
      const { names, events } = JSON.parse(sessionStorage.getItem(this.key));
      const presses = [];
      for (const event of events) {
        const isImplied = page.cardless && event.type === "roll" && presses.at(-1)?.at(-1).type === "draw";
        if (isImplied) presses.at(-1).push(event);
        else presses.push([event]);
      }
      return new Match({ names: names.reduce((fit, name) => [...fit, fitName(name, fit)], []), presses });
    } catch {
      return null;
    }
  },

  forgetEarlier() {
    if (this.works) this.attempt(() => sessionStorage.removeItem(this.key));
  },
};

function fitName(name, taken, number = 1) {
  const ending = number > 1 ? ` ${number}` : "";
  const letters = [...tidyName(name.replace(UNPRINTABLE, " "))].slice(0, page.longestName - ending.length);
  const fit = tidyName(letters.join("") + ending);
  return !fit || taken.some((other) => isSameName(fit, other)) ? fitName(name, taken, number + 1) : fit;
}
