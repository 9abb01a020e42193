// The Files view's form.

import { chosen, element, input, make, select } from "../dom";
import type { Shell } from "../shell";
import type { BoxesRequest, PlotRequest, Questions } from "../solver/protocol";

const FORMATS = { plot: ["svg", "dxf", "png", "html", "json"], boxes: ["json", "csv", "svg", "png", "html"] };

export const job = () => chosen("job") as keyof typeof FORMATS;

/** Shows the chosen job's options. A Tiled map can also be written in its own format. */
export function showOptions({ say }: Shell, name: string): void {
  element("plot-options").hidden = job() !== "plot";
  element("boxes-options").hidden = job() !== "boxes";
  input("width").placeholder = input("pens").placeholder = say("automatic");
  const [allLevels] = select("level").options;
  if (allLevels) allLevels.text = say("all-levels");

  const formats = FORMATS[job()].map((format) => new Option(format.toUpperCase(), format));
  const own = /\.(tmx|tmj)$/i.exec(name)?.[1]?.toLowerCase();
  if (own && job() === "boxes") formats.push(new Option(say("format-map"), own));
  const before = select("format").value;
  select("format").replaceChildren(...formats);
  if (formats.some((format) => format.value === before)) select("format").value = before;
}

/** Offers a file's levels and layers, with the first layer chosen. */
export function offer({ levels, layers }: Questions["contents"][1]): void {
  select("level").replaceChildren(new Option("", ""), ...levels.map((level) => new Option(level, level)));
  element("level-field").hidden = levels.length < 2;
  const checkbox = (layer: string, index: number) => {
    const label = make("label", layer, "check");
    label.prepend(
      Object.assign(document.createElement("input"), { type: "checkbox", value: layer, checked: index === 0 }),
    );
    return label;
  };
  element("layers").replaceChildren(...layers.map(checkbox));
  element("layer-field").hidden = layers.length < 2;
}

export function plotRequest(name: string): PlotRequest {
  const number = (id: string) => (input(id).value === "" ? null : input(id).valueAsNumber);
  const pens = number("pens");
  return {
    name,
    format: select("format").value,
    width: number("width"),
    // The Rust words the refusal of 0, and could not even read a fraction.
    pens: pens === null || input("pens").validity.valid ? pens : 0,
    join: select("join").value,
    findPixels: input("find-pixels").checked,
    crop: input("crop").checked,
    overpaint: input("overpaint").checked,
  };
}

export function boxesRequest(names: string[]): BoxesRequest {
  return {
    names,
    format: select("format").value,
    level: select("level").value || null,
    layers: [...element("layers").querySelectorAll<HTMLInputElement>(":checked")].map((layer) => layer.value),
    byValue: input("by-value").checked,
    outline: input("outline").checked,
  };
}
