// Draws the table of counts. A cell is known by its index in reading order.
function createScene(scene, stage) {
  const { rows, cols } = scene;
  const table = append(append(stage, "div", "", "panel"), "table");
  table.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
  table.setAttribute("aria-label", "The number of paths to each cell");

  const heading = table.insertRow();
  for (const label of ["", ...scene.colNames]) append(heading, "th", label);
  const cells = scene.rowNames.flatMap((label, row) => {
    const line = table.insertRow();
    append(line, "th", label).scope = "row";
    return scene.colNames.map((_, col) => {
      const cell = line.insertCell();
      cell.dataset.cell = row * cols + col;
      append(cell, "span");
      return cell;
    });
  });
  cells.at(-1).dataset.end = "target";
  cells[0].dataset.end = "start";

  const SYMBOLS = { blocked: "×", knight: "♞" };
  let shown = null;

  function show(view) {
    shown = view;
    const flagged = new Set(view.flagged);
    cells.forEach((cell, index) => {
      const [kind, count] = [scene.kinds[index], scene.tables[view.table][index]];
      const isEmpty = kind === "open" && scene.order[index] >= view.filled;
      // A wrong table can give a blocked cell a count.
      let text = count === "0" && kind !== "open" ? SYMBOLS[kind] : count;
      // Past the edges, a count still to come is laid out but hidden, so that columns stay put.
      if (isEmpty && view.filled < rows + cols) text = "";
      const className = [
        kind !== "open" && "blocked",
        text === SYMBOLS.knight && "knight",
        isEmpty && "empty",
        flagged.has(index) && "flagged",
        index === view.focus && "focus",
        view.sources && index === view.focus - cols && "above",
        view.sources && index === view.focus - 1 && view.focus % cols > 0 && "left",
      ].filter(Boolean).join(" ");
      if (cell.firstChild.textContent !== text) cell.firstChild.textContent = text;
      if (cell.className !== className) cell.className = className;
    });
    reveal(cells[view.focus ?? view.flagged[0] ?? Math.max(0, scene.kinds.indexOf("knight"))]);
    return [
      [scene.kinds.includes("knight"), "♞", "blocked", "knight"],
      [scene.kinds.includes("blocked"), "×", "blocked", "blocked: counts as 0"],
      [view.sources, "▼ ►", "", "where paths come from"],
      [flagged.size, "12", "flagged", view.table > 0 ? "wrong" : "too large"],
    ].filter(([isShown]) => isShown).map((entry) => entry.slice(1));
  }

  function point(index) {
    table.querySelector(".hot")?.classList.remove("hot");
    if (index === null) return "Point at a cell to read it.";
    cells[index].classList.add("hot");
    const name = `Cell (${scene.rowNames[Math.floor(index / cols)]},${scene.colNames[index % cols]})`;
    if (scene.kinds[index] !== "open") return `${name} is blocked.`;
    if (scene.order[index] >= shown.filled) return `${name} is not filled in yet.`;
    return `${name} holds ${scene.tables[shown.table][index]}.`;
  }

  return { rows, cols, show, point };
}
