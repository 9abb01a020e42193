// Uses a page as a reader would, and leaves "passed" or the first failure in the title.

function expect(found, wanted, what) {
  if (found !== wanted) throw new Error(`${what}: ${found}, not ${wanted}`);
}

async function run(check, html) {
  try {
    for (const width of [360, 1280]) {
      const frame = Object.assign(document.createElement("iframe"), { width, height: 760, srcdoc: html });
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
  return {
    find,
    count: (selector) => page.querySelectorAll(selector).length,
    text: (selector) => find(selector).innerText.trim(),
    position: () => Number(find("#slider").value),
    press: (key, shiftKey = false) => page.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true })),
    hover: (selector) => find(selector).dispatchEvent(new PointerEvent("pointerover", { bubbles: true })),
    chapter: (name) => [...page.querySelectorAll("nav button")].find((button) => button.textContent === name).click(),
    fits: () => expect(page.documentElement.scrollWidth, page.documentElement.clientWidth, "the page's width"),
  };
}

const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

async function controls({ find, text, position, press, fits }) {
  const last = Number(find("#slider").max);
  press("Home");
  find("#back").click();
  expect(position(), 0, "back from the first step");
  for (let step = 1; step <= Math.min(last, 15); step++) {
    find("#step").click();
    expect(text("#position"), `${step + 1} / ${last + 1}`, "stepping");
    fits();
  }
  press("End");
  press("ArrowLeft");
  find("#back").click();
  press("ArrowRight");
  expect(position(), last - 1, "arrows and back");
  find("#slider").value = 2;
  find("#slider").dispatchEvent(new Event("input"));
  expect(text("#position"), `3 / ${last + 1}`, "the slider");

  find("#play").click();
  await wait(15);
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

async function sampleField(page) {
  const { find, count, text, press, hover, chapter } = page;
  await controls(page);
  expect(count(".run.plank"), 4, "planks");
  expect(count(".mark.matched"), 4, "cells of the proof");
  chapter("The matching");
  expect(`${count(".node")} ${count(".edge")}`, "10 9", "vertices and edges");
  const [field, graph] = [".field", ".graph"].map((part) => find(part).getBoundingClientRect());
  expect(field.right <= graph.left && graph.width > 100, true, "side by side");
  press("ArrowRight");
  expect(find(".mark.added").textContent, "+", "a sign as well as a colour");

  hover('.cell[data-cell="6"] rect');
  expect(find(".edge.hot").dataset.cell, "6", "the edge of a cell");
  expect(text("#pointed"), "Cell (1,2) is the edge H3–V4.", "the caption");
  hover('.edge[data-cell="8"] line');
  expect(`${find(".cell.hot").dataset.cell} ${count(".edge.hot")}`, "8 1", "the cell of an edge");
  press("ArrowRight", true);
  expect(find(".edge.hot").dataset.cell, "9", "pointing by keyboard");
}

async function knightOnEdge(page) {
  const { find, count, text, chapter } = page;
  const [belowKnight, target] = ['[data-cell="105"]', '[data-cell="440"]'];
  expect(find("td.focus"), find(belowKnight), "the page opens at --cell");
  await controls(page);
  chapter("The knight");
  expect(`${count("td.blocked")} ${text("td.knight")} ${text(target)}`, "5 ♞ ", "the empty board");
  chapter("The table");
  expect(`${text("td.above")} + ${text("td.left")} = ${text("td.focus")}`, "1 + 1 = 2", "the first sum");
  expect(text(belowKnight), "0", "the edge past the knight");
  chapter("Why not 1s on the edge?");
  expect(text(`${belowKnight}.flagged`), "1", "the edge filled with 1s");
  chapter("Overflow");
  expect(text(`${target}.flagged`), "56477364570", "the answer");
}

function summary({ find, text, fits }) {
  expect(text("#words").includes("limited to 50 rows"), true, "the limit");
  expect(text("#answer"), "Answer: 1250 planks", "the answer");
  expect(find("#controls").offsetHeight, 0, "the controls' height");
  fits();
}
