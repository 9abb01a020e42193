// The lessons' page with real keys, pointers, reloads and frames, in both browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, command, field, launch, temporaryFolder } from "./browser.js";

const BROWSERS = (process.env.PLANKWALK_BROWSERS ?? "chromium,firefox").split(",");
const folder = temporaryFolder();

function lesson(name, words, input = "") {
  const file = join(folder, `${name}.html`);
  command(["explain", ...words.split(" "), "-o", file], { input });
  return pathToFileURL(file);
}

const SMALL = lesson("small", "cover", "**.*.\n*.***\n***.*\n.*.*.\n");
const FIELD = lesson("field", "cover --lang zh", field(30, 30, 0.38));
const BOARD = lesson("board", "paths --to 59,59 --knight 0,40");

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);

for (const name of BROWSERS) {
  describe(`lessons in ${name}`, () => {
    let browser;
    let page;
    const errors = [];
    before(async () => {
      browser = await launch(name);
      page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error));
    });
    after(async () => {
      await browser.close();
      assert.deepEqual(errors, []);
    });

    test("Space plays and pauses after a click on any control", async () => {
      await page.goto(SMALL.href);
      for (const control of ["#step", "#back", "nav button", "#zoom-in"]) {
        await page.click(control);
        await page.keyboard.press(" ");
        assert.equal(await text(page, "#play"), "Pause", control);
        await page.keyboard.press(" ");
        assert.equal(await text(page, "#play"), "Play", control);
      }
    });

    test("a reload keeps the step", async () => {
      await page.goto(`${SMALL.href}#step=5`);
      for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
      await page.waitForFunction(() => location.hash === "#step=9");
      await page.reload();
      assert.equal(await text(page, "#position"), "9 / 19");
    });

    test("printing lays out every chapter", async () => {
      await page.goto(SMALL.href);
      await page.pdf();
      assert.equal(await page.$$eval("#printout h2", (headings) => headings.length), 6);
    });

    test("a lesson plays in a sandboxed frame", async () => {
      await page.goto("about:blank");
      const reporter = `<script type="module">step.click(); step.click(); parent.postMessage(position.textContent, "*")</script>`;
      const position = await page.evaluate(
        (srcdoc) => {
          document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc }));
          return new Promise((heard) => addEventListener("message", (event) => heard(event.data)));
        },
        readFileSync(SMALL, "utf8") + reporter,
      );
      assert.equal(position, "3 / 19");
    });

    for (const screen of [PHONE, DESKTOP]) {
      test(`large grids are legible beside their words, ${screen.width} pixels wide`, async () => {
        await page.setViewport(screen);
        for (const [address, lit] of [
          [`${FIELD.href}#step=7`, ".mark.added"],
          [`${BOARD.href}#step=900`, ".count.focus"],
        ]) {
          await page.goto(address);
          const seen = await page.evaluate((lit) => {
            const boxes = (selector) =>
              [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
            const [[panel], [mark]] = [boxes(".panel"), boxes(lit)];
            return {
              isLegible: boxes(".tag text, .node text, .count, .side div").every(
                ({ height }) => height === 0 || height >= 11,
              ),
              isInView:
                mark.left >= panel.left &&
                mark.right <= panel.right &&
                mark.top >= panel.top &&
                mark.bottom <= panel.bottom,
              fits: boxes("#stage, #words, #controls").every(
                ({ right, bottom }) => right <= innerWidth && bottom <= innerHeight,
              ),
            };
          }, lit);
          assert.deepEqual(seen, { isLegible: true, isInView: true, fits: true }, address);
        }
      });
    }
  });
}
