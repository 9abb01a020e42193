// Joins the views to the controls that they share, and to the address bar.

import { Canvas } from "./board/canvas";
import { Input } from "./board/input";
import { type AnyEditor, openLesson, openPaste, openShare } from "./dialogs";
import { choose, chosen, element, find, input, onChoice, select } from "./dom";
import { MAX_SIDE, isSide } from "./drawing";
import { FilesView } from "./files/view";
import * as link from "./link";
import { MudEditor } from "./mud/editor";
import { PawnEditor } from "./pawn/editor";
import type { Shell } from "./shell";
import type { Language } from "./solver/protocol";

/** A larger grid is put in a link only when the user asks, since its link is slow to show. */
const MOST_CELLS_IN_ADDRESS = 100_000;

export class App {
  private readonly mud: MudEditor;
  private readonly pawn: PawnEditor;
  private readonly files: FilesView;
  private readonly canvas = new Canvas(() => this.editor);
  private readonly input = new Input(this.canvas, () => this.editor);
  private addressTimer = 0;

  constructor(private readonly shell: Shell) {
    this.mud = new MudEditor(shell, () => this.redraw());
    this.pawn = new PawnEditor(shell, () => this.redraw());
    this.files = new FilesView(shell, () => this.open("files"));
    this.listen();
    const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
    this.speak(asked.toLowerCase().startsWith("zh") ? "zh" : "en");
    this.followLink();
  }

  private get editor(): AnyEditor | undefined {
    return [this.mud, this.pawn].find((editor) => editor.isOpen);
  }

  private listen(): void {
    onChoice("view", (view) => this.open(view));
    onChoice("language", (language) => this.speak(language as Language));
    addEventListener("hashchange", () => this.followLink());
    // On a phone the answer is above the grid, and would push it about under the finger.
    const answer = element("answer");
    element("board").ongotpointercapture = () => (answer.style.height = `${answer.offsetHeight}px`);
    element("board").onlostpointercapture = () => (answer.style.height = "");
    element("retry").onclick = () => (this.editor ?? this.files).refresh();

    const actions: Record<string, (editor: AnyEditor) => unknown> = {
      undo: (editor) => this.travel(editor, "undo"),
      redo: (editor) => this.travel(editor, "redo"),
      clear: (editor) => editor.clear(),
      paste: (editor) => openPaste(this.shell, editor),
      share: (editor) => openShare(this.shell, editor),
      explain: (editor) => openLesson(this.shell, editor),
    };
    for (const [id, act] of Object.entries(actions)) element(id).onclick = () => this.editor && act(this.editor);
    input("rows").onchange = input("cols").onchange = () => this.resize();
    select("preset").onchange = () => {
      this.editor?.takePreset(select("preset").value);
      select("preset").selectedIndex = 0;
    };
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (!this.editor || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      this.travel(this.editor, key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  private travel(editor: AnyEditor, direction: "undo" | "redo"): void {
    this.input.abandon();
    editor.history[direction]();
    editor.refresh();
  }

  private resize(): void {
    const size = { rows: input("rows").valueAsNumber, cols: input("cols").valueAsNumber };
    if (isSide(size.rows) && isSide(size.cols)) return this.editor?.resize(size);
    this.shell.notify(this.shell.say("bad-size", { most: MAX_SIDE }));
    this.showSize();
  }

  private showSize(): void {
    for (const side of ["rows", "cols"] as const) input(side).value = String(this.editor?.size[side] ?? "");
  }

  private speak(language: Language): void {
    choose("language", language);
    this.shell.speak(language);
    this.open(chosen("view"));
  }

  private open(view: string): void {
    this.input.abandon();
    choose("view", view);
    document.body.dataset.view = view;
    [this.mud.isOpen, this.pawn.isOpen, this.files.isOpen] = [view === "mud", view === "pawn", view === "files"];
    element("question").textContent = this.shell.say(`question-${view}`);
    element("cell").textContent = "";
    const names = Object.keys(this.editor?.presets ?? {});
    const presets = names.map((name) => new Option(this.shell.say(`preset-${name}`), name));
    select("preset").replaceChildren(new Option(this.shell.say("presets"), ""), ...presets);
    this.shell.show({ figure: "…", unit: "", remarks: [] });
    (this.editor ?? this.files).refresh();
  }

  private redraw(): void {
    const { editor } = this;
    if (!editor) return;
    this.canvas.draw();
    // A late answer must not overwrite a size that is being typed.
    const size = `${editor.size.rows} ${editor.size.cols}`;
    if (element("size").dataset.shown !== size) this.showSize();
    element("size").dataset.shown = size;
    find("undo", HTMLButtonElement).disabled = !editor.history.canUndo;
    find("redo", HTMLButtonElement).disabled = !editor.history.canRedo;
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(() => this.showInAddress(editor), 500);
  }

  /** Keeps the drawing in the address, so that a reload does not lose it. */
  private showInAddress(editor: AnyEditor): void {
    if (!editor.history.canUndo && !editor.history.canRedo) return;
    const isSmall = editor.drawing.cells.length <= MOST_CELLS_IN_ADDRESS;
    history.replaceState(null, "", `#${isSmall ? link.write(editor.linked) : ""}`);
  }

  private followLink(): void {
    if (location.hash.length <= 1) return;
    try {
      const { view, drawing } = link.read(location.hash.slice(1));
      this.shell.dismiss();
      if (view === "mud") this.mud.open(drawing);
      else this.pawn.edit(drawing);
      this.open(view);
    } catch (error) {
      if (!(error instanceof link.BadLink)) throw error;
      this.shell.notify(this.shell.say("bad-link"));
    }
  }
}
