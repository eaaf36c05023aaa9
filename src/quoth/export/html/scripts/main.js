// Join the parts to each other, to the toolbar and to the keyboard.

const data = JSON.parse(document.querySelector("#data").textContent);
const corrections = new Corrections(data.storageKey);
const attribution = new Attribution(data);
const text = new BookText(attribution, (line) => picker.open(line));
const picker = new Picker(attribution, text, (correction) => corrections.add(correction));
const chapterChart = new ChapterChart(attribution, data.chapters);
const castChart = new CastChart(attribution, (name) => {
  closeDrawers();
  text.step(1, (line) => line.isSpeech && line.speaker === name);
});

const actions = {
  "next-doubt": () => text.step(1, (line) => line.isDoubtful),
  "previous-doubt": () => text.step(-1, (line) => line.isDoubtful),
  chapters: closeDrawers,
  undo,
  save,
};

const shortcuts = new Map([
  ["j", () => text.step(1)],
  ["k", () => text.step(-1)],
  ["n", actions["next-doubt"]],
  ["p", actions["previous-doubt"]],
  ["u", undo],
]);

function undo() {
  if (!corrections.latest) return;
  text.goTo(attribution.lines[corrections.latest.lines[0]]);
  corrections.undo();
}

function save() {
  download(data.castFile.name, writeCastFile(data.castFile, attribution));
  corrections.markSaved();
}

function closeDrawers() {
  document.querySelector(".panel:popover-open")?.hidePopover();
}

function showCorrections() {
  const changedLines = attribution.correct(corrections.speakers);
  text.redraw(changedLines);
  chapterChart.redraw(changedLines);
  castChart.redraw();

  const doubts = attribution.lines.filter((line) => line.isDoubtful).length;
  const unsaved = corrections.unsavedCount;
  document.querySelector("#doubt-count").textContent = `${doubts.toLocaleString("en")} doubtful`;
  for (const button of document.querySelectorAll("#doubts button")) button.disabled = !doubts;
  document.querySelector("#unsaved").textContent = unsaved ? `${unsaved} unsaved` : "";
  document.querySelector("#save").classList.toggle("is-due", unsaved > 0);
  document.querySelector("#undo").disabled = !corrections.latest;
}

for (const [id, action] of Object.entries(actions)) {
  document.getElementById(id).addEventListener("click", action);
}
addEventListener("keydown", (event) => {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (!isModified && !document.querySelector("#picker:popover-open")) shortcuts.get(event.key)?.();
});
addEventListener("beforeunload", (event) => {
  if (corrections.unsavedCount) event.preventDefault();
});
corrections.addEventListener("change", showCorrections);
chapterChart.redraw(attribution.lines);
showCorrections();
