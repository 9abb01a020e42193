// Turns a mouse, a finger or the keyboard into the same gestures on cells.

import { clamped, isWithin, samePlace } from "../drawing";
import type { Place, Size } from "../solver/protocol";
import type { Canvas } from "./canvas";

export interface Gesture {
  /** Whether the keyboard holds on until a second press, as it must to drag something. */
  isDrag: boolean;
  move(to: Place): void;
  end?(): void;
  abandon?(): void;
}

export interface Surface {
  readonly size: Size;
  /** Whether a pointer moves the view instead of drawing. */
  readonly isPanning: boolean;
  begin(at: Place): Gesture;
  /** Tells the user what is in a cell. */
  describe(at: Place): void;
}

const ARROWS: Record<string, Place> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Input {
  private gesture: Gesture | undefined;
  private at: Place = [0, 0];
  /** The last event of the pointer that is down. */
  private pointer: PointerEvent | undefined;

  constructor(
    private readonly canvas: Canvas,
    private readonly surface: () => Surface | undefined,
  ) {
    const { window } = canvas;
    window.onpointerdown = (event) => this.press(event);
    window.onpointermove = (event) => this.slide(event);
    window.onpointerup = (event) => event.isPrimary && this.finish();
    window.onpointercancel = () => this.abandon();
    window.onkeydown = (event) => this.key(event);
    window.onkeyup = (event) => event.key === "Shift" && !this.gesture?.isDrag && this.finish();
    window.onfocus = () => window.matches(":focus-visible") && this.showCursor();
    window.onblur = () => {
      canvas.cursor = null;
      this.abandon();
    };
  }

  /** Drops any gesture, as when the drawing is replaced under it. */
  abandon(): void {
    this.gesture?.abandon?.();
    this.gesture = this.pointer = undefined;
    this.canvas.draw();
  }

  private finish(): void {
    const { gesture } = this;
    this.gesture = this.pointer = undefined;
    gesture?.end?.();
  }

  private moveTo(surface: Surface, place: Place): void {
    const to = clamped(place, surface.size);
    if (samePlace(to, this.at)) return;
    this.at = to;
    this.gesture?.move(to);
    surface.describe(to);
  }

  private press(event: PointerEvent): void {
    const [surface, at] = [this.surface(), this.canvas.placeAt(event)];
    // A press on a scroll bar has the window itself as its target.
    if (!surface || !event.isPrimary || event.button !== 0 || event.target === this.canvas.window) return;
    if (!isWithin(at, surface.size)) return;
    this.gesture?.abandon?.();
    this.canvas.cursor = null;
    this.canvas.window.setPointerCapture(event.pointerId);
    [this.at, this.pointer] = [at, event];
    this.gesture = surface.isPanning ? undefined : surface.begin(at);
    surface.describe(at);
  }

  private slide(event: PointerEvent): void {
    const [surface, at] = [this.surface(), this.canvas.placeAt(event)];
    if (!surface || !event.isPrimary) return;
    if (this.pointer && surface.isPanning) {
      this.canvas.window.scrollBy(this.pointer.clientX - event.clientX, this.pointer.clientY - event.clientY);
      this.pointer = event;
    } else if (this.pointer ?? (!this.canvas.cursor && isWithin(at, surface.size))) {
      this.moveTo(surface, at);
    }
  }

  private key(event: KeyboardEvent): void {
    const [surface, arrow] = [this.surface(), ARROWS[event.key]];
    if (!surface || event.ctrlKey || event.metaKey || event.altKey) return;
    this.at = clamped(this.at, surface.size);
    if (arrow) {
      if (event.shiftKey) this.gesture ??= surface.begin(this.at);
      this.moveTo(surface, [this.at[0] + arrow[0], this.at[1] + arrow[1]]);
    } else if (event.key === " " || event.key === "Enter") {
      const wasHolding = this.gesture !== undefined;
      this.gesture ??= surface.begin(this.at);
      if (wasHolding || !this.gesture.isDrag) this.finish();
    } else if (event.key === "Escape") {
      this.abandon();
    } else if ("+=-".includes(event.key)) {
      this.canvas.zoomBy(event.key === "-" ? 1 / 1.6 : 1.6);
    } else {
      return;
    }
    event.preventDefault();
    this.showCursor();
  }

  private showCursor(): void {
    const surface = this.surface();
    if (!surface) return;
    this.canvas.cursor = this.at = clamped(this.at, surface.size);
    this.canvas.reveal(this.at);
    this.canvas.draw();
    surface.describe(this.at);
  }
}
