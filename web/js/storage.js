// Even looking at localStorage throws where the browser refuses it.
export const storage = {
  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(name) ?? "";
    } catch {
      return "";
    }
  },

  /** @param {string} name @param {string} text */
  write(name, text) {
    try {
      localStorage.setItem(name, text);
      return true;
    } catch {
      return false;
    }
  },
};
