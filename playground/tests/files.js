import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, command, temporaryFolder } from "./browser.js";

const folder = temporaryFolder();
for (const name of ["rocket.png", "cave.tmx"]) copyFileSync(join(ROOT, "examples", name), join(folder, name));

async function drop(tab, ...names) {
  const files = names.map((name) => [name, [...readFileSync(join(folder, name))]]);
  await tab.page.evaluate((files) => {
    document.getElementById("file-name").textContent = "";
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, files);
  await tab.until(() => document.getElementById("file-name").textContent);
  return tab.answer();
}

/** The bytes that the Download button hands to the browser. */
async function downloaded(tab, format) {
  await tab.set("format", format);
  await tab.answer();
  const bytes = await tab.page.evaluate(async () => {
    const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
    let file;
    URL.createObjectURL = (blob) => createObjectURL((file = blob));
    HTMLAnchorElement.prototype.click = () => undefined;
    document.getElementById("download").click();
    [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
    return Array.from(new Uint8Array(await file.arrayBuffer()));
  });
  return Buffer.from(bytes);
}

async function compare(tab, formats, words) {
  for (const format of formats) {
    command([...words, "-o", `out.${format}`], { cwd: folder });
    const written = readFileSync(join(folder, `out.${format}`));
    assert.ok(written.equals(await downloaded(tab, format)), `${words.join(" ")} as ${format}`);
  }
}

export function testFiles(current) {
  test("a plot's downloads are the command's bytes", async () => {
    const tab = current();
    await drop(tab, "rocket.png");
    await tab.until(() => document.getElementById("preview").naturalWidth > 0);
    await compare(tab, ["svg", "dxf", "png", "html", "json"], ["plot", "rocket.png"]);
    await tab.set("width", "120");
    await tab.set("pens", "3");
    await tab.set("join", "corner");
    for (const id of ["#crop", "#overpaint", "#find-pixels"]) await tab.page.click(id);
    const flags = "--width 120mm --pens 3 --join corner --crop --overpaint --pixel-size auto";
    await compare(tab, ["svg"], ["plot", "rocket.png", ...flags.split(" ")]);
  });

  test("a level's downloads are the command's bytes", async () => {
    const tab = current();
    await drop(tab, "cave.tmx");
    await compare(tab, ["json", "csv", "svg", "png", "html", "tmx"], ["boxes", "cave.tmx", "--layer", "ground"]);
    for (const id of ['[value="torches"]', "#by-value", "#outline"]) await tab.page.click(id);
    await compare(tab, ["json"], "boxes cave.tmx --layer ground --layer torches --by value --outline".split(" "));
  });

  test("a level's tileset can be dropped with it, and its names stay text", async () => {
    const tab = current();
    const cave = readFileSync(join(folder, "cave.tmx"), "utf8").replace("torches", "&lt;b&gt;x");
    const [tileset] = /<tileset.*<\/tileset>/s.exec(cave);
    writeFileSync(join(folder, "rock.tsx"), tileset.replace('firstgid="1"', ""));
    writeFileSync(join(folder, "split.tmx"), cave.replace(tileset, '<tileset firstgid="1" source="rock.tsx"/>'));
    await drop(tab, "split.tmx");
    assert.match(await tab.text("remarks"), /rock\.tsx/);
    assert.equal(await tab.text("layers"), "ground<b>x");
    await drop(tab, "rock.tsx", "split.tmx");
    await compare(tab, ["json"], ["boxes", "split.tmx", "--layer", "ground"]);
  });

  test("a bad file gets a message in the user's language, and loses nothing drawn", async () => {
    const tab = current();
    await tab.drag([0, 0]);
    const link = await tab.link();
    writeFileSync(join(folder, "cut.png"), readFileSync(join(folder, "rocket.png")).subarray(0, 90));
    assert.equal(await drop(tab, "cut.png"), "–");
    assert.match(await tab.text("remarks"), /cut\.png: the file is cut off/);
    await tab.choose("language", "zh");
    await tab.answer();
    assert.match(await tab.text("remarks"), /cut\.png：文件不完整/);
    await tab.choose("view", "mud");
    assert.equal(await tab.link(), link);
  });
}
