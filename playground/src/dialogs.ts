// The dialogs of the Mud and Pawn views: paste an input, share a link, and read the lesson.

import { dialog, download, element, find, input, select } from "./dom";
import * as link from "./link";
import type { MudEditor } from "./mud/editor";
import type { PawnEditor } from "./pawn/editor";
import type { Shell } from "./shell";

export type AnyEditor = MudEditor | PawnEditor;

export function openPaste(shell: Shell, editor: AnyEditor): void {
  const [problem, text] = [select("problem"), find("pasted", HTMLTextAreaElement)];
  const examples: Record<string, string> = editor.problems;
  problem.replaceChildren(...Object.keys(examples).map((name) => new Option(shell.say(`problem-${name}`), name)));
  const showExample = () => (text.placeholder = examples[problem.value] ?? "");
  problem.onchange = showExample;
  showExample();
  element("paste-error").textContent = "";

  element("paste-load").onclick = async () => {
    const request = { problem: problem.value, text: text.value.toWellFormed() };
    try {
      const { head, array } = await shell.solver.later("paste", request);
      dialog("paste-dialog").close();
      shell.dismiss();
      editor.takePasted(request.problem, { ...head, cells: new Uint8Array(array(0)) });
      if (head.hasMore) shell.notify(shell.say("pasted-has-more"));
    } catch (error) {
      element("paste-error").textContent = shell.worded(error);
    }
  };
  dialog("paste-dialog").showModal();
  text.select();
}

export function openShare(shell: Shell, editor: AnyEditor): void {
  const field = input("link");
  field.value = new URL(`#${link.write(editor.linked)}`, location.href).href;
  element("share-note").textContent = location.protocol === "file:" ? shell.say("share-from-disk") : "";
  element("copy").onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      element("share-note").textContent = shell.say("copied");
    } catch {
      element("share-note").textContent = shell.say("copy-by-hand");
    }
  };
  dialog("share-dialog").showModal();
  field.select();
}

export async function openLesson(shell: Shell, editor: AnyEditor): Promise<void> {
  try {
    const page = await editor.explain();
    // The lesson may run its script and print, but cannot reach this page.
    const frame = Object.assign(document.createElement("iframe"), { title: shell.say("explain") });
    frame.sandbox.add("allow-scripts", "allow-modals");
    frame.srcdoc = page;
    frame.onload = () => frame.focus();
    element("lesson").replaceChildren(frame);
    element("lesson-note").textContent = editor.lessonNote;
    element("save-lesson").onclick = () => download("lesson.html", page);
    dialog("lesson-dialog").onclose = () => frame.remove();
    dialog("lesson-dialog").showModal();
  } catch (error) {
    shell.notify(shell.worded(error));
  }
}
