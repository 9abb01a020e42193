import { App } from "./app";
import { element } from "./dom";
import { Shell } from "./shell";
import { Solver } from "./solver/solver";

try {
  new App(new Shell(await Solver.load(element("module").textContent)));
  element("loading").remove();
} catch (error) {
  element("unsupported").hidden = false;
  throw error;
}
