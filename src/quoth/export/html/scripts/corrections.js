/**
 * What the reader has corrected, in order. A correction is `{lines, speaker}`: the numbers of some
 * lines, and a name, or null for "not speech". It fires "change".
 */
class Corrections extends EventTarget {
  #storageKey;
  #made = [];
  #saved = [];

  constructor(storageKey) {
    super();
    this.#storageKey = storageKey;
    this.#restore();
    // The same page may be open in another tab.
    addEventListener("storage", (event) => {
      if (event.key !== storageKey) return;
      this.#restore();
      this.dispatchEvent(new Event("change"));
    });
  }

  /** The latest speaker of each corrected line, by the line's number. */
  get speakers() {
    return new Map(this.#made.flatMap(({ lines, speaker }) => lines.map((one) => [one, speaker])));
  }

  get latest() {
    return this.#made.at(-1);
  }

  /** How many lines differ from the cast file that was saved last. */
  get unsavedCount() {
    const [now, saved] = [this.speakers, new Map(this.#saved)];
    const lines = new Set([...now.keys(), ...saved.keys()]);
    return [...lines].filter((line) => now.get(line) !== saved.get(line)).length;
  }

  add(correction) {
    this.#made.push(correction);
    this.#publish();
  }

  undo() {
    this.#made.pop();
    this.#publish();
  }

  markSaved() {
    this.#saved = [...this.speakers];
    this.#publish();
  }

  #publish() {
    try {
      localStorage.setItem(this.#storageKey, JSON.stringify([this.#made, this.#saved]));
    } catch {
      // Storage is off or full. The warning on leaving the page still stands.
    }
    this.dispatchEvent(new Event("change"));
  }

  #restore() {
    try {
      [this.#made, this.#saved] = JSON.parse(localStorage.getItem(this.#storageKey)) ?? [[], []];
    } catch {
      // Storage is off, so there is nothing to restore.
    }
  }
}
