const UNKNOWN_SPEAKER = "Unknown speaker";

function percent(share) {
  return share > 0 && share < 0.001 ? "<0.1%" : `${(100 * share).toFixed(1)}%`;
}

/** Copy a <template>, and set the text of its parts by class name. */
function fillTemplate(id, texts) {
  const copy = document.getElementById(id).content.firstElementChild.cloneNode(true);
  for (const [part, text] of Object.entries(texts)) {
    copy.querySelector(`.${part}`).textContent = text;
  }
  return copy;
}

/** The cast, with each character's gender and share of speech. */
class CastChart {
  #list = document.querySelector("#cast");
  #attribution;
  #onChoose;

  constructor(attribution, onChoose) {
    this.#attribution = attribution;
    this.#onChoose = onChoose;
  }

  redraw() {
    const shares = sharesOfSpeech(this.#attribution.lines);
    const [largest] = shares.values();
    const names = new Set([...shares.keys(), ...this.#attribution.cast.keys()]);
    const rows = [...names].map((name) => this.#row(name, shares.get(name) ?? 0, largest ?? 1));
    this.#list.replaceChildren(...rows);
  }

  #row(name, share, largest) {
    const { gender = "unknown", aliases = [] } = this.#attribution.cast.get(name) ?? {};
    const row = fillTemplate("cast-row", {
      name: name ?? UNKNOWN_SPEAKER,
      gender: gender === "unknown" ? "" : gender,
      share: percent(share),
    });
    row.dataset.colour = this.#attribution.colourOf(name);
    row.title = [name, ...aliases].join(", ");
    row.querySelector(".bar").style.width = `${(100 * share) / largest}%`;
    row.addEventListener("click", () => this.#onChoose(name));
    return row;
  }
}

/** The table of contents, with a bar for each chapter that shows who speaks in it. */
class ChapterChart {
  #attribution;
  #links = new Map();

  constructor(attribution, chapters) {
    this.#attribution = attribution;
    const observer = new IntersectionObserver((entries) => this.#follow(entries), {
      rootMargin: "-30% 0px -69%",
    });
    for (const { number, heading } of chapters) {
      const row = fillTemplate("chapter-row", { heading });
      const link = Object.assign(row.firstChild, { href: `#chapter-${number}`, title: heading });
      this.#links.set(link.hash, link);
      document.querySelector("#chapters").append(row);
      observer.observe(document.querySelector(link.hash));
    }
  }

  redraw(changedLines) {
    const chapters = new Map(changedLines.map((line) => [line.chapter, []]));
    for (const line of this.#attribution.lines) chapters.get(line.chapter)?.push(line);
    for (const [number, lines] of chapters) {
      const link = this.#links.get(`#chapter-${number}`);
      const shares = [...sharesOfSpeech(lines)];
      link.querySelector(".leader").textContent = shares[0]?.[0] ?? "";
      link.querySelector(".bar").replaceChildren(...shares.map((one) => this.#segment(...one)));
    }
  }

  #segment(speaker, share) {
    const segment = document.createElement("span");
    segment.dataset.colour = this.#attribution.colourOf(speaker);
    segment.title = `${speaker ?? UNKNOWN_SPEAKER}: ${percent(share)}`;
    segment.style.flexGrow = share;
    return segment;
  }

  /** Mark the chapter that is being read, and keep it in sight. */
  #follow(entries) {
    const section = entries.findLast((entry) => entry.isIntersecting)?.target;
    if (!section) return;
    const [list, link] = [document.querySelector("#chapters"), this.#links.get(`#${section.id}`)];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    link.ariaCurrent = "location";
    link.scrollIntoView({ block: "nearest" });
  }
}
