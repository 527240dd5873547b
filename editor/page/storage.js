// What the browser keeps. It may refuse to, or have no room.

const KEY = `tutto editor at ${location.pathname.replace(/[^/]*$/, "")}`;

function place(storage, key) {
  return {
    read() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    // Whether it is kept.
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const draft = place("localStorage", KEY);
export const tab = place("sessionStorage", KEY);
export const language = place("localStorage", `${KEY} language`);
