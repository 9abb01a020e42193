import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, answerOf } from "./browser.js";

export function testAccess(current, browser) {
  test("the keyboard paints, lays planks, drags the knight and undoes", async () => {
    const tab = current();
    const { keyboard } = tab.page;
    const press = async (keys) => {
      for (const key of keys.split(" ")) await keyboard.press(key === "Space" ? " " : key);
    };
    const holding = async (modifier, keys) => {
      await keyboard.down(modifier);
      await press(keys);
      await keyboard.up(modifier);
    };
    await tab.page.click("#clear");
    await tab.page.focus("#board");
    await holding("Shift", "ArrowRight ArrowRight");
    await press("ArrowDown ArrowDown Space");
    assert.equal(await tab.answer(), "2");
    assert.equal(await tab.text("cell"), "(2,2): mud");
    await holding("Control", "z");
    assert.equal(await tab.answer(), "1");

    await tab.choose("mode", "lay");
    await tab.page.focus("#board");
    await press("ArrowUp ArrowUp Space ArrowLeft ArrowLeft Space");
    assert.match(await tab.text("remarks"), /Well done/);

    await tab.choose("view", "pawn");
    await tab.page.focus("#board");
    await press("ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Space ArrowUp Space ArrowUp");
    assert.match(await tab.link(), /knight=2\.3/);
  });

  test("a finger paints on a phone, also when zoomed in", async () => {
    const tab = current();
    await tab.open("", { ...PHONE, hasTouch: browser === "chromium" });
    await tab.page.click("#clear");
    await tab.page.click("#zoom-in");
    const finger = await tab.page.touchscreen.touchStart(...(await tab.point([3, 4])));
    await finger.move(...(await tab.point([3, 7])));
    await finger.end();
    assert.equal(await tab.answer(), "1");
    assert.equal(await tab.colour([3, 6]), await tab.swatch("mud"));
    assert.equal(await tab.colour([3, 8]), await tab.swatch("grass"));
  });

  test("every view fits 320 pixels, in both languages", async () => {
    const tab = current();
    await tab.open("?lang=zh", PHONE);
    assert.match(await tab.text("translation"), /模型/);
    for (const language of ["zh", "en"]) {
      await tab.choose("language", language);
      for (const view of ["mud", "pawn", "files"]) {
        await tab.choose("view", view);
        const sticksOut = () =>
          [...document.querySelectorAll("header *, main *")]
            .filter((node) => node.getBoundingClientRect().right > document.documentElement.clientWidth)
            .map((node) => node.outerHTML);
        assert.deepEqual(await tab.page.evaluate(sticksOut), []);
      }
    }
  });

  test("on a desktop the page scrolls only if its options need the room", async () => {
    const tab = current();
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollHeight), DESKTOP.height);
    await tab.open("", { ...DESKTOP, height: 500 });
    assert.ok(await tab.page.$eval("#options", (card) => card.scrollHeight <= card.offsetHeight));
  });

  test("each format's example can be pasted, and gets the judge's answer", async () => {
    const tab = current();
    const problems = { mud: ["poj2226", "p2825", "cf1404e"], pawn: ["p1002", "cses1638", "dp-h"] };
    for (const view of ["mud", "pawn"]) {
      await tab.choose("view", view);
      for (const problem of problems[view]) {
        await tab.page.click("#paste");
        await tab.set("problem", problem);
        const example = await tab.page.$eval("#pasted", (text) => text.placeholder);
        await tab.page.keyboard.press("Escape");
        await tab.paste(problem, example);
        assert.equal(await tab.answer(), answerOf(["judge", problem], example));
      }
    }
  });

  test("the colours follow the system, which is dark in Firefox's tests", async () => {
    assert.equal(await current().swatch("paper"), browser === "firefox" ? "#15171b" : "#f4f1e9");
  });
}
