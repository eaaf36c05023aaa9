/** Who speaks each line: quoth's answers, with the reader's corrections laid over them. */
class Attribution {
  #found;
  #foundCast;
  #corrected = new Map();

  constructor({ lines, cast }) {
    this.#found = lines.map((line, number) => ({ ...line, number }));
    this.#foundCast = cast;
    this.lines = [...this.#found];
    this.correct(new Map());
  }

  /** Replace all corrections with `speakers`, and return the lines that changed. */
  correct(speakers) {
    const changed = [...new Set([...this.#corrected.keys(), ...speakers.keys()])].filter(
      (number) => this.#corrected.get(number) !== speakers.get(number),
    );
    this.#corrected = speakers;
    for (const number of changed) {
      const [found, speaker] = [this.#found[number], speakers.get(number)];
      const pin = { speaker, isSpeech: speaker !== null, isPinned: true, isDoubtful: false };
      this.lines[number] = speakers.has(number) ? { ...found, ...pin } : found;
    }
    this.cast = new Map(this.#foundCast.map((character) => [character.name, character]));
    for (const name of speakers.values()) {
      if (name !== null && !this.cast.has(name)) this.cast.set(name, newCharacter(name));
    }
    return changed.map((number) => this.lines[number]);
  }

  colourOf(speaker) {
    return this.cast.get(speaker)?.colour ?? "";
  }

  /** The first line that passes `test`, from `start` in steps of 1 or -1, wrapping at the ends. */
  find(start, step, test) {
    const count = this.lines.length;
    for (let distance = 0; distance < count; distance++) {
      const line = this.lines.at((start + step * distance) % count);
      if (test(line)) return line;
    }
  }

  /** The whole cast, starting with those who speak nearest to `line`. */
  castAround({ number }) {
    const names = new Set();
    for (let distance = 0; distance < this.lines.length; distance++) {
      names.add(this.lines[number - distance]?.speaker).add(this.lines[number + distance]?.speaker);
    }
    const everyone = new Set([...names, ...this.cast.keys()]);
    return [...everyone].flatMap((name) => this.cast.get(name) ?? []);
  }
}

function newCharacter(name) {
  return { name, aliases: [], gender: "unknown", colour: "added", isAdded: true };
}

/** Each speaker's share of the words in `lines`, largest first. Null is the unknown speaker. */
function sharesOfSpeech(lines) {
  const words = new Map();
  let total = 0;
  for (const line of lines) {
    if (!line.isSpeech) continue;
    words.set(line.speaker, (words.get(line.speaker) ?? 0) + line.words);
    total += line.words;
  }
  const shares = [...words].map(([speaker, count]) => [speaker, count / total]);
  return new Map(shares.sort(([, first], [, second]) => second - first));
}
