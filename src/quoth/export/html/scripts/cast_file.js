/** Complete quoth's YAML, which ends with the characters and then an empty `pins:`. */
function writeCastFile({ withoutPins }, { cast, lines }) {
  const added = [...cast.values()].filter((character) => character.isAdded);
  const found = withoutPins.slice(0, -"pins:\n".length);
  return [
    added.length ? found.replace(/characters: \[\]\n$/, "characters:\n") : found,
    ...added.map(({ name, gender }) => `  - name: ${quoted(name)}\n    gender: ${gender}\n`),
    "pins:\n",
    ...lines.filter((line) => line.isPinned).map(writePin),
  ].join("");
}

function writePin({ anchor: [text, after, occurrence], speaker }) {
  return [
    `  - text: ${quoted(text)}\n`,
    after ? `    after: ${quoted(after)}\n` : "",
    occurrence ? `    occurrence: ${occurrence}\n` : "",
    `    speaker: ${speaker === null ? "null" : quoted(speaker)}\n`,
  ].join("");
}

/** A JSON string is YAML too, once the invisible code points that JSON leaves raw are escaped. */
function quoted(text) {
  const escape = (letter) => `\\U${letter.codePointAt(0).toString(16).padStart(8, "0")}`;
  return JSON.stringify(text.toWellFormed()).replace(/(?! )[\p{Other}\p{Separator}]/gu, escape);
}

function download(name, yaml) {
  const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
