// The whole lesson laid out in order: for paper, and for a summary, which has no steps to play.

import { append, byId, lesson, writeAnswer, writeKey } from "./document.js";

/** A longer lesson leaves out the steps that only repeat one sum for another cell. */
const MAX_PRINTED_STEPS = 500;

/** @param {import("./document.js").Scene | null} scene */
export function writePrintout(scene) {
  const printout = byId("printout");
  printout.replaceChildren();
  let chapter = "";
  for (const [index, step] of lesson.steps.entries()) {
    const isLast = index === lesson.steps.length - 1;
    if (step.print === "nothing" && lesson.steps.length > MAX_PRINTED_STEPS && !isLast) continue;
    if (step.chapter !== chapter) append(printout, "h2", step.chapter);
    chapter = step.chapter;
    for (const paragraph of step.paragraphs) append(printout, "p", paragraph);
    if (scene && step.print === "everything") {
      const figure = append(printout, "figure");
      const key = scene.print(step.view, append(figure, "div", "", "picture"));
      writeKey(append(figure, "figcaption", "", "legend"), key);
    }
  }
  if (scene) writeAnswer(append(printout, "p"));
}
