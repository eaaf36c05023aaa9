/** The book's text: how each line looks, and which line the reader is on. */
class BookText {
  #attribution;
  #elements = [...document.querySelectorAll("main .line")];
  #highlighted = [];
  #current = 0;

  constructor(attribution, onChoose) {
    this.#attribution = attribution;
    for (const line of attribution.lines) this.#mark(line);
    // Only the current line is a tab stop, or the Tab key would never get past the book.
    this.#elements[0]?.setAttribute("tabindex", 0);

    const main = document.querySelector("main");
    const choose = (event) => {
      const number = this.#elements.indexOf(event.target.closest(".line"));
      if (number < 0) return;
      event.preventDefault();
      this.focus(attribution.lines[number]);
      onChoose(attribution.lines[number]);
    };
    main.addEventListener("click", (event) => getSelection().isCollapsed && choose(event));
    main.addEventListener("keydown", (event) => event.key === "Enter" && choose(event));
  }

  elementOf(line) {
    return this.#elements[line.number];
  }

  /** The lines around `line` in its paragraph that share its speaker, as in `"A," said X, "b."` */
  turnOf({ number }) {
    let [first, last] = [number, number];
    while (this.#continues(first)) first--;
    while (this.#continues(last + 1)) last++;
    return this.#attribution.lines.slice(first, last + 1);
  }

  redraw(changedLines) {
    for (const line of changedLines) {
      const element = this.elementOf(line);
      element.dataset.speaker = line.speaker ?? "";
      element.dataset.colour = this.#attribution.colourOf(line.speaker);
      element.classList.toggle("doubtful", line.isDoubtful);
      element.classList.toggle("not-speech", !line.isSpeech);
      this.#attribution.lines.slice(line.number, line.number + 2).forEach((one) => this.#mark(one));
    }
  }

  highlight(lines) {
    for (const element of this.#highlighted) element.classList.remove("is-chosen");
    this.#highlighted = lines.map((line) => this.elementOf(line));
    for (const element of this.#highlighted) element.classList.add("is-chosen");
  }

  /** Go to the next (1) or previous (-1) line that passes `test`, from where the reader is. */
  step(direction, test = () => true) {
    if (!this.#elements.length) return;
    const current = this.#elements[this.#current];
    const isOnCurrent = current.matches("[aria-current]") && isInView(current);
    const next = isOnCurrent ? this.#current + direction : this.#firstInView() - (direction < 0);
    const line = this.#attribution.find(next, direction, test);
    if (line) this.goTo(line);
  }

  goTo(line) {
    const element = this.elementOf(line);
    if (!isInView(element, innerHeight / 6)) element.scrollIntoView({ block: "center" });
    this.focus(line);
  }

  focus(line) {
    const [previous, element] = [this.#elements[this.#current], this.elementOf(line)];
    element.tabIndex = 0;
    element.ariaCurrent = "true";
    element.focus({ preventScroll: true });
    if (previous !== element) {
      previous.removeAttribute("tabindex");
      previous.removeAttribute("aria-current");
    }
    this.#current = line.number;
  }

  #mark({ number, isPinned }) {
    this.#elements[number].classList.toggle("is-pinned", isPinned);
    this.#elements[number].classList.toggle("continues", this.#continues(number));
  }

  #continues(number) {
    const [before, line] = [this.#attribution.lines[number - 1], this.#attribution.lines[number]];
    return (
      this.#elements[number - 1]?.parentNode === this.#elements[number]?.parentNode &&
      before.speaker === line.speaker &&
      before.isSpeech === line.isSpeech
    );
  }

  /** The number of the first line that has not scrolled off the top. */
  #firstInView() {
    const top = document.querySelector("#toolbar").offsetHeight;
    const isPassed = (element) => element.getBoundingClientRect().bottom < top;
    let [low, high] = [0, this.#elements.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const element = this.#elements[middle];
      const block = element.closest(".block");
      // To measure a line in a distant block would make the browser lay that block out.
      if (isPassed(isInView(block) ? element : block)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Whether any of `element` is on screen, and more than `margin` pixels from its edges. */
function isInView(element, margin = 0) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > margin && top < innerHeight - margin;
}
