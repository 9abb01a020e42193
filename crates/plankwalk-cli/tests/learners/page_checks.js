// Uses a page as a reader would, and leaves "passed" or the first failure in the title.

function expect(found, wanted, what) {
  if (found !== wanted) throw new Error(`${what}: ${found}, not ${wanted}`);
}

export async function run(check, html) {
  try {
    for (const [width, height] of [[320, 568], [1280, 760]]) {
      const frame = Object.assign(document.createElement("iframe"), { width, height, srcdoc: html });
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      const errors = [];
      frame.contentWindow.onerror = (message) => errors.push(message);
      await check(reader(frame.contentDocument));
      expect(errors.join(), "", "script errors");
    }
    document.title = "passed";
  } catch (error) {
    document.title = error.message;
  }
}

function reader(page) {
  const find = (selector) => page.querySelector(selector);
  const box = (selector) => find(selector).getBoundingClientRect();
  const pointAt = (selector, clientX, clientY) =>
    find(selector).dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX, clientY }));
  return {
    find,
    count: (selector) => page.querySelectorAll(selector).length,
    text: (selector) => find(selector).innerText.trim(),
    position: () => Number(find("#slider").value),
    press: (key, shiftKey = false) => page.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true })),
    all: (selector) => [...page.querySelectorAll(selector)],
    box,
    pointAt,
    hover(selector) {
      const { x, y, width, height } = box(selector);
      pointAt(selector, x + width / 2, y + height / 2);
    },
    print: () => page.defaultView.dispatchEvent(new Event("beforeprint")),
    /** The least height on the screen of the texts that are shown. */
    leastHeight: (selector) =>
      Math.min(...[...page.querySelectorAll(selector)].map((text) => text.getBoundingClientRect().height || Infinity)),
    chapter: (name) => [...page.querySelectorAll("nav button")].find((button) => button.textContent === name).click(),
    fits() {
      expect(page.documentElement.scrollWidth, page.documentElement.clientWidth, "the page's width");
      if (find("#player").hidden) return;
      for (const part of ["#stage", "#words", "#controls"]) {
        const { top, bottom, height } = box(part);
        expect(top >= 0 && bottom <= page.defaultView.innerHeight && height > 40, true, `${part} is in sight`);
      }
    },
  };
}

const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

async function controls({ find, text, position, press, fits }) {
  const last = Number(find("#slider").max);
  press("Home");
  expect(text("#answer"), "", "the answer at the start");
  find("#back").click();
  expect(position(), 0, "back from the first step");
  for (let step = 1; step <= Math.min(last, 15); step++) {
    find("#step").click();
    expect(text("#position"), `${step + 1} / ${last + 1}`, "stepping");
    fits();
  }
  press("End");
  expect(text("#answer").startsWith("Answer: "), true, "the answer at the end");
  press("ArrowLeft");
  find("#back").click();
  press("ArrowRight");
  expect(position(), last - 1, "arrows and back");
  find("#slider").value = 2;
  find("#slider").dispatchEvent(new Event("input"));
  expect(text("#position"), `3 / ${last + 1}`, "the slider");

  find("#play").click();
  await wait(8);
  expect(position(), 3, "a step of over 30 words stays for 8 seconds");
  find("#speed").value = "4";
  find("#speed").dispatchEvent(new Event("change"));
  await wait(8);
  press(" ");
  const paused = position();
  expect(paused > 3, true, "playing moves on");
  await wait(15);
  expect(position(), paused, "pausing");
  press("End");
  press("ArrowLeft");
  press(" ");
  await wait(15);
  expect(`${position()} ${text("#play")}`, `${last} Play`, "playing stops at the end");
}

export async function sampleField(page) {
  const { find, count, text, press, hover, chapter } = page;
  await controls(page);
  expect(count(".run.plank"), 4, "planks");
  expect(count(".mark.matched"), 4, "cells of the proof");
  chapter("The matching");
  expect(`${count(".node")} ${count(".edge")}`, "10 9", "vertices and edges");
  const [field, graph] = [".panel", ".graph"].map((part) => find(part).getBoundingClientRect());
  expect(field.right <= graph.left && graph.width > 100, true, "side by side");
  press("ArrowRight");
  expect(find(".mark.added").textContent, "+", "a sign as well as a colour");

  hover('.cell[data-cell="6"] rect');
  expect(find(".edge.hot").dataset.cell, "6", "the edge of a cell");
  expect(text("#pointed"), "Cell (1,2) is the edge H3–V4.", "the caption");
  hover('.edge[data-cell="14"] .wire');
  expect(`${find(".cell.hot").dataset.cell} ${count(".edge.hot")}`, "14 1", "the cell of an edge");
  press("ArrowUp", true);
  expect(find(".edge.hot").dataset.cell, "10", "pointing by keyboard");

  const place = page.position();
  page.print();
  expect(`${count("#printout h2")} ${count("#printout .field")}`, "6 8", "printed chapters and pictures");
  expect(`${page.position()} ${count("#stage .mark.added")}`, `${place} 1`, "the step after printing");
}

export function largeField({ all, box, find, chapter, press, pointAt, leastHeight, fits }) {
  chapter("Runs");
  expect(leastHeight(".run text, .side div, .top div") >= 11, true, "legible names");
  const width = box(".field").width;
  find("#zoom-out").click();
  expect(box(".field").width < width, true, "zooming out");
  press("+");
  chapter("The planks");
  expect(leastHeight(".tag, .node text") >= 11, true, "legible tags");
  fits();

  const { x, y } = box(".graph svg");
  const ends = (line) => ["x1", "y1", "x2", "y2"].map((end) => Number(line.getAttribute(end)));
  for (const line of all(".wire").filter((_, index) => index % 16 === 0)) {
    const [x1, y1, x2, y2] = ends(line);
    const along = 0.3712;
    pointAt(".graph svg", x + x1 + along * (x2 - x1), y + y1 + along * (y2 - y1));
    const [, hotY1, , hotY2] = ends(find(".edge.hot .wire"));
    const miss = Math.abs(hotY1 - y1 + along * (hotY2 - hotY1 - y2 + y1));
    expect(miss < 0.01, true, `the edge under the pointer, missed by ${miss}`);
  }
}

export function largeBoard({ box, count, find, text, chapter, press, leastHeight, fits }) {
  expect(find("html").lang, "zh-Hans", "the language");
  chapter("溢出");
  expect(text("#legend").includes("余数"), true, "the key of a remainder that is flagged");
  press("End");
  expect(count(".count") < 1000 && leastHeight(".count, .side div") >= 12, true, "few cells, and legible");
  const [cell, panel] = [box(".count.focus"), box(".panel")];
  expect(cell.right <= panel.right && cell.bottom <= panel.bottom, true, "the target is in view");
  expect(text("#answer").startsWith(`答案：${text(".count.focus")}（`), true, "the target holds the answer");
  fits();
}

export async function knightOnEdge(page) {
  const { find, count, text, chapter } = page;
  const [belowKnight, target] = ['[data-cell="105"]', '[data-cell="440"]'];
  expect(find(".count.focus"), find(belowKnight), "the page opens at --cell");
  await controls(page);
  chapter("The knight");
  expect(`${count(".count.blocked")} ${text(".count.knight")}`, "5 ♞", "the empty board");
  chapter("The table");
  expect(`${text(".count.above")} + ${text(".count.left")} = ${text(".count.focus")}`, "1 + 1 = 2", "the first sum");
  chapter("One cell");
  expect(text(belowKnight), "0", "the edge past the knight");
  chapter("Why not 1s on the edge?");
  expect(text(`${belowKnight}.flagged`), "1", "the edge filled with 1s");
  chapter("Overflow");
  expect(count(".count.flagged") > 0 && text("#legend").includes("too large for"), true, "the cells that overflow");
  chapter("The answer");
  expect(text(target), "56477364570", "the answer");
}

export function summary({ find, text, fits }) {
  expect(text("#printout").includes("limited to 50 rows"), true, "the limit");
  expect(text("#answer"), "Answer: 1250 planks", "the answer");
  expect(find("#controls").offsetHeight, 0, "the controls' height");
  fits();
}
