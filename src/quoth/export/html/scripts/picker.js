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
    this.#box.addEventListener("beforetoggle", ({ newState }) => {
      text.elementOf(this.#line).classList.toggle("is-open", newState === "open");
    });
  }

  open(line) {
    this.#box.hidePopover();
    this.#line = line;
    this.#cast = this.#attribution.castAround(line);
    const parts = this.#text.turnOf(line).length;
    this.#wholeTurn.hidden = parts === 1;
    this.#wholeTurn.control.checked = true;
    this.#wholeTurn.lastChild.textContent = `${parts > 2 ? `All ${parts}` : "Both"} parts of the speech`;
    document.querySelector("#verdict").textContent = verdictOn(line);
    this.#search.value = "";
    this.#box.showPopover();
    this.#offer();
    this.#placeBy(this.#text.elementOf(line));
    // On a touch screen the keyboard would cover the choices.
    if (!matchMedia("(pointer: coarse)").matches) this.#search.focus();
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
    const isForTurn = speaker !== null && this.#wholeTurn.control.checked;
    const lines = isForTurn ? this.#text.turnOf(this.#line) : [this.#line];
    this.#box.hidePopover();
    this.#text.focus(this.#line);
    this.#onCorrect({ lines: lines.map((line) => line.number), speaker });
  }

  /** Keep the line in sight: the box goes under it, or over it where there is no room. */
  #placeBy(element) {
    const gap = 8;
    const { left, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.#box;
    const [lowest, rightmost] = [innerHeight - height - gap, innerWidth - width - gap];
    const y = bottom + gap <= lowest ? bottom + gap : top - gap - height;
    this.#box.style.setProperty("--top", `${y < gap ? lowest : y}px`);
    this.#box.style.setProperty("--left", `${Math.min(left, rightmost)}px`);
    // On a phone the box is a sheet that cannot move, so the text does.
    const isSheet = rightmost < 0;
    if (isSheet && bottom > lowest) scrollBy(0, Math.min(bottom - lowest, top - innerHeight / 5));
  }
}

function verdictOn({ speaker, confidence, isSpeech, isPinned }) {
  if (!isSpeech) return "Marked as not speech.";
  if (isPinned) return `Pinned to ${speaker}.`;
  if (speaker === null) return "quoth found no speaker.";
  return `quoth is ${Math.floor(100 * confidence)}% sure that this is ${speaker}.`;
}
