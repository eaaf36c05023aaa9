const MOST_CHOICES = 50;

/** A name's bare words, by which a cast file tells names apart. So "natasha" finds Natásha. */
function fold(name) {
  const caseless = name.normalize("NFKD").toUpperCase().toLowerCase();
  const unmarked = caseless.replace(/[_*\p{Mark}\p{Format}]/gu, "");
  return unmarked.match(/[\p{Letter}\p{Number}]+/gu)?.join(" ") ?? "";
}

/** The box in which the reader chooses who speaks a line. */
class Picker {
  #box = document.querySelector("#picker");
  #search = document.querySelector("#search");
  #list = document.querySelector("#choices");
  #wholeTurn = document.querySelector("#whole-turn");
  #attribution;
  #text;
  #onCorrect;
  #line;
  #cast = [];
  #choices = [];
  #selected = 0;

  constructor(attribution, text, onCorrect) {
    this.#attribution = attribution;
    this.#text = text;
    this.#onCorrect = onCorrect;
    this.#search.addEventListener("input", () => this.#offer());
    this.#search.addEventListener("keydown", (event) => this.#steer(event));
    document.querySelector("#not-speech").addEventListener("click", () => this.#decide(null));
    this.#wholeTurn.addEventListener("change", () => text.highlight(this.#chosenLines));
    this.#box.addEventListener("beforetoggle", ({ newState }) => {
      text.highlight(newState === "open" ? this.#chosenLines : []);
    });
  }

  open(line) {
    this.#box.hidePopover();
    this.#line = line;
    this.#cast = this.#attribution.castAround(line);
    const parts = this.#text.turnOf(line).length;
    this.#wholeTurn.hidden = parts === 1;
    this.#wholeTurn.control.checked = true;
    this.#wholeTurn.lastChild.textContent = parts > 2 ? `All ${parts} parts` : "Both parts";
    document.querySelector("#verdict").textContent = verdictOn(line);
    this.#search.value = "";
    this.#box.showPopover();
    this.#offer();
    this.#placeBy(this.#text.elementOf(line));
    // On a touch screen the keyboard would cover the choices.
    if (!matchMedia("(pointer: coarse)").matches) this.#search.focus();
  }

  get #chosenLines() {
    return this.#wholeTurn.control.checked ? this.#text.turnOf(this.#line) : [this.#line];
  }

  #offer() {
    const typed = this.#search.value.toWellFormed().replace(/[\s\p{Control}]+/gu, " ").trim();
    const query = fold(typed);
    const having = (test) =>
      this.#cast.filter(({ name, aliases }) => [name, ...aliases].map(fold).some(test));
    const exact = typed ? having((name) => name === query) : [];
    const partial = having((name) => query.split(" ").every((word) => name.includes(word)));
    this.#choices = [...new Set([...exact, ...partial])].slice(0, MOST_CHOICES);
    if (typed && !exact.length) this.#choices.push(newCharacter(typed));
    this.#list.replaceChildren(...this.#choices.map((one, place) => this.#option(one, place)));
    this.#select(0);
  }

  #option({ name, aliases, colour }, place) {
    let note = aliases.join(", ");
    if (name === this.#line.speaker) note = "confirm";
    if (!this.#attribution.cast.has(name)) note = "add as a new character";
    const option = fillTemplate("choice", { name, note });
    option.id = `choice-${place}`;
    option.dataset.colour = colour;
    option.addEventListener("click", () => this.#decide(name));
    return option;
  }

  #select(place) {
    const option = this.#list.children[place];
    if (!option) return;
    this.#list.children[this.#selected]?.removeAttribute("aria-selected");
    this.#selected = place;
    option.ariaSelected = "true";
    option.scrollIntoView({ block: "nearest" });
    this.#search.setAttribute("aria-activedescendant", option.id);
  }

  #steer(event) {
    if (event.isComposing || !this.#choices.length) return;
    if (event.key === "ArrowDown") this.#select(this.#selected + 1);
    else if (event.key === "ArrowUp") this.#select(this.#selected - 1);
    else if (event.key === "Enter") this.#decide(this.#choices[this.#selected].name);
    else return;
    event.preventDefault();
  }

  #decide(speaker) {
    // A scare quote is often beside real speech, so "not speech" is for the one line alone.
    const lines = speaker === null ? [this.#line] : this.#chosenLines;
    this.#box.hidePopover();
    this.#text.focus(this.#line);
    this.#onCorrect({ lines: lines.map((line) => line.number), speaker });
  }

  /** Cover as little as can be: go beside the text, or else under the line, or else over it. */
  #placeBy(element) {
    const gap = 8;
    const line = element.getBoundingClientRect();
    const beside = element.parentNode.getBoundingClientRect().right + 2 * gap;
    const { offsetWidth: width, offsetHeight: height } = this.#box;
    const [lowest, rightmost] = [innerHeight - height - gap, innerWidth - width - gap];
    let [left, top] = [Math.min(line.left, rightmost), line.bottom + gap];
    if (beside <= rightmost) [left, top] = [beside, Math.min(line.top - gap, lowest)];
    else if (top > lowest) top = line.top - gap - height;
    this.#box.style.setProperty("--left", `${left}px`);
    this.#box.style.setProperty("--top", `${top < gap ? lowest : top}px`);
    // On a phone the box is a sheet that cannot move, so the text does.
    const [isSheet, covered] = [rightmost < 0, line.bottom - lowest];
    if (isSheet && covered > 0) scrollBy(0, Math.min(covered, line.top - innerHeight / 5));
  }
}

function verdictOn({ speaker, confidence, isSpeech, isPinned }) {
  if (!isSpeech) return "Marked as not speech.";
  if (isPinned) return `Pinned to ${speaker}.`;
  if (speaker === null) return "quoth found no speaker.";
  return `quoth is ${Math.min(Math.round(100 * confidence), 99)}% sure that this is ${speaker}.`;
}
