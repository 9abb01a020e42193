// What the Mud and Pawn views share: a drawing with its history, and an answer that follows it.

import type { Picture } from "./board/canvas";
import type { Frame } from "./board/frame";
import type { Gesture, Surface } from "./board/input";
import { CLEAR, type Grid, History, cellAt, gridOf, stroked } from "./drawing";
import type { Linked } from "./link";
import type { Shell } from "./shell";
import type { Place, Position, Questions, Reply, Size } from "./solver/protocol";

/** Up to this many cells are solved on the page's thread, in time for the stroke's own frame. */
const QUICK_CELLS = 64 * 64;

export abstract class Editor<Drawing extends Grid> implements Picture, Surface {
  readonly history: History<Drawing>;
  /** Whether the view is on the screen. */
  isOpen = false;
  abstract readonly presets: Record<string, () => Drawing>;
  /** The judges' problems whose input can be pasted, each with an example. */
  abstract readonly problems: Record<string, string>;
  private asked = 0;
  private answered = 0;

  constructor(
    protected readonly shell: Shell,
    /** Called when the picture and the controls need to be shown again. */
    protected readonly changed: () => void,
    first: Drawing,
  ) {
    this.history = new History(first);
  }

  abstract get isPanning(): boolean;
  /** What to say above the lesson. */
  abstract get lessonNote(): string;
  abstract get linked(): Linked;
  abstract begin(at: Place): Gesture;
  abstract describe(at: Place): void;
  abstract draw(frame: Frame): void;
  abstract resize(size: Size): void;
  abstract takePasted(problem: string, pasted: Grid & Position): void;
  /** The lesson, as a page. */
  abstract explain(): Promise<string>;
  /** Sets the controls from the drawing, and asks for its answer. */
  protected abstract solve(): void;
  /** Forgets the last answer. */
  protected abstract forget(): void;

  get drawing(): Drawing {
    return this.history.current;
  }

  get size(): Size {
    return { rows: this.drawing.rows, cols: this.drawing.cols };
  }

  refresh(): void {
    if (!this.isOpen) return;
    this.solve();
    this.changed();
  }

  /** Makes a change that one undo takes back. */
  edit(change: Partial<Drawing>): void {
    this.history.keep();
    this.amend(change);
  }

  clear(): void {
    this.edit(gridOf(this.drawing.rows, this.drawing.cols) as Partial<Drawing>);
  }

  takePreset(name: string): void {
    const preset = this.presets[name];
    if (preset) this.edit(preset());
  }

  /** Adds to the last change. */
  protected amend(change: Partial<Drawing>): void {
    this.history.current = { ...this.drawing, ...change };
    this.refresh();
  }

  /** Paints with `value`, or rubs it out if the stroke starts on it. */
  protected paint(at: Place, value: number): Gesture {
    const paint = cellAt(this.drawing, at) === value ? CLEAR : value;
    this.edit(stroked(this.drawing, at, at, paint));
    const move = (to: Place) => {
      this.amend(stroked(this.drawing, at, to, paint));
      at = to;
    };
    return { isDrag: false, move };
  }

  protected get isQuick(): boolean {
    return this.drawing.cells.length <= QUICK_CELLS;
  }

  /** Asks about the drawing's cells. A reply is dropped if a newer one has been shown. */
  protected ask<Name extends keyof Questions>(
    name: Name,
    request: Questions[Name][0],
    show: (reply: Reply<Name>) => void,
  ): void {
    const { shell } = this;
    const turn = ++this.asked;
    const settle = (reply: () => Reply<Name>) => {
      if (turn < this.answered || !this.isOpen) return;
      this.answered = turn;
      try {
        show(reply());
      } catch (error) {
        this.forget();
        shell.showFailure(error);
      }
      if (turn < this.asked) shell.wait();
    };
    if (this.isQuick) return settle(() => shell.solver.now(name, request, this.drawing.cells));
    shell.wait();
    const fail = (error: unknown) => () => {
      throw error;
    };
    void shell.solver
      .later(name, request, this.drawing.cells)
      .then((reply) => () => reply, fail)
      .then((reply) => {
        settle(reply);
        this.changed();
      });
  }
}
