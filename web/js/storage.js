// Even looking at a storage throws where the browser refuses it.
/** @param {"localStorage" | "sessionStorage"} kind */
export function storage(kind) {
  return {
    /** @param {string} name */
    read(name) {
      try {
        return window[kind].getItem(name) ?? "";
      } catch {
        return "";
      }
    },

    /** @param {string} name @param {string} text */
    write(name, text) {
      try {
        if (text) window[kind].setItem(name, text);
        else window[kind].removeItem(name);
        return true;
      } catch {
        return false;
      }
    },
  };
}
