// Replays the lesson's steps. `createScene(scene, stage)` comes from the scene's own script, and
// returns { rows, cols, show(view), point(cell) }. Elements that stand for a cell carry its index
// in `data-cell`; `show` returns the legend, and `point` a sentence.

const lesson = JSON.parse(document.getElementById("lesson").textContent);
const byId = (id) => document.getElementById(id);

function append(parent, tag, text = "", className = "") {
  const element = Object.assign(document.createElement(tag), { textContent: text, className });
  return parent.appendChild(element);
}

// Scrolls the element's own panel, never the page.
function reveal(element) {
  const panel = element?.closest(".panel, nav");
  if (!panel) return;
  const [inner, outer] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  const overshoot = (low, high) => {
    const margin = Math.max(0, Math.min(80, (outer[high] - outer[low] - inner[high] + inner[low]) / 2));
    const before = inner[low] - outer[low] - margin;
    return before < 0 ? before : Math.max(0, inner[high] - outer[high] + margin);
  };
  panel.scrollBy(overshoot("left", "right"), overshoot("top", "bottom"));
}

function writeWords(steps) {
  const words = byId("words");
  words.replaceChildren();
  for (const step of steps) {
    append(words, "h2", step.chapter);
    for (const paragraph of step.paragraphs) append(words, "p", paragraph);
  }
}

function startPlayer(scene) {
  const { steps } = lesson;
  const last = steps.length - 1;
  let current = 0;
  let timer = null;
  let pointed = null;

  const chapters = [...new Set(steps.map((step) => step.chapter))].map((name) => {
    const button = append(byId("chapters"), "button", name);
    button.onclick = () => go(steps.findIndex((step) => step.chapter === name));
    return button;
  });

  function show(index) {
    current = Math.max(0, Math.min(last, index));
    const step = steps[current];
    writeWords([step]);
    byId("legend").replaceChildren();
    for (const [symbol, className, meaning] of scene.show(step.view)) {
      const entry = append(byId("legend"), "span");
      append(entry, "b", symbol, className);
      entry.append(meaning);
    }
    for (const button of chapters) {
      const isCurrent = button.textContent === step.chapter;
      button.setAttribute("aria-current", isCurrent);
      if (isCurrent) reveal(button);
    }
    byId("slider").value = current;
    byId("slider").setAttribute("aria-valuetext", `${current + 1}: ${step.chapter}`);
    byId("position").textContent = `${current + 1} / ${steps.length}`;
    byId("back").setAttribute("aria-disabled", current === 0);
    byId("step").setAttribute("aria-disabled", current === last);
    point(null);
  }

  function point(cell) {
    pointed = cell;
    byId("pointed").textContent = scene.point(cell);
  }

  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, 500) : null;
    byId("play").textContent = playing ? "Pause" : "Play";
    byId("words").setAttribute("aria-live", playing ? "off" : "polite");
  }

  // A step stays for as long as it takes to skim, and the many like it go by faster.
  function advance() {
    show(current === last ? 0 : current + 1);
    if (current === last) return setPlaying(false);
    const length = steps[current].paragraphs.join().length;
    timer = setTimeout(advance, steps[current].view.sources ? 450 : 600 + 16 * length);
  }

  function go(index) {
    setPlaying(false);
    show(index);
  }

  function movePointer([down, right]) {
    const clamp = (value, size) => Math.max(0, Math.min(size - 1, value));
    const row = clamp(Math.floor(pointed / scene.cols) + down, scene.rows);
    point(pointed === null ? 0 : row * scene.cols + clamp((pointed % scene.cols) + right, scene.cols));
    document.querySelectorAll(`[data-cell="${pointed}"]`).forEach(reveal);
  }

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (event.shiftKey && direction) movePointer(direction);
    else if (target !== undefined) go(target);
    else if (event.key === " " && !event.target.closest?.("button, summary")) setPlaying(timer === null);
    else return;
    event.preventDefault();
  }

  byId("slider").max = last;
  byId("slider").oninput = (event) => go(Number(event.target.value));
  byId("back").onclick = () => go(current - 1);
  byId("step").onclick = () => go(current + 1);
  byId("play").onclick = () => setPlaying(timer === null);
  byId("stage").onpointerover = (event) => {
    const cell = event.target.closest("[data-cell]")?.dataset.cell;
    point(cell === undefined ? null : Number(cell));
  };
  // A finger leaves as soon as it has tapped, and what it tapped should stay lit.
  byId("stage").onpointerleave = (event) => event.pointerType === "mouse" && point(null);
  document.addEventListener("keydown", onKey);
  show(lesson.chosen ?? 0);
}

byId("player").hidden = false;
byId("transcript").open = false;
if (createScene) {
  startPlayer(createScene(lesson.scene, byId("stage")));
} else {
  document.body.classList.add("summary");
  writeWords(lesson.steps);
}
