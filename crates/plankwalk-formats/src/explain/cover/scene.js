// Draws the field and its graph side by side. An edge is known by its index in `scene.edges`.
function createScene(scene, stage) {
  const SIDE = 40;
  const MARGIN = 16;
  const NODE_GAP = 30;
  const { rows, cols, edges } = scene;

  function draw(parent, tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
  }
  const middle = (line) => (line + 0.5) * SIDE;
  const centre = (cell) => [middle(cell % cols), middle(Math.floor(cell / cols))];

  const [width, height] = [cols * SIDE + MARGIN, rows * SIDE + MARGIN];
  const field = draw(append(stage, "div", "", "panel"), "svg", {
    class: "field", role: "img", "aria-label": "The field",
    viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
    style: `min-width: ${cols * 16}px; min-height: ${rows * 16}px; max-width: ${width * 2.4}px`,
  });
  for (let col = 0; col < cols; col++) draw(field, "text", { class: "axis", x: middle(col), y: -8 }, col);
  for (let row = 0; row < rows; row++) draw(field, "text", { class: "axis", x: -8, y: middle(row) }, row);
  const cells = [...scene.cells].map((symbol, cell) => {
    const [x, y] = centre(cell);
    const group = draw(field, "g", { class: symbol === "*" ? "cell mud" : "cell", "data-cell": cell });
    draw(group, "rect", { x: x - SIDE / 2, y: y - SIDE / 2, width: SIDE, height: SIDE, rx: 4 });
    if (symbol !== ".") draw(group, "text", { class: "symbol", x, y }, symbol === "*" ? "∗" : "?");
    return group;
  });

  function drawRun(run, side) {
    const group = draw(field, "g", { class: `run ${side}` });
    const [insetX, insetY] = side === "across" ? [3, 9] : [9, 3];
    const [x, y] = [run.col * SIDE, run.row * SIDE];
    draw(group, "rect", {
      x: x + insetX, y: y + insetY, rx: 6,
      width: run.width * SIDE - 2 * insetX, height: run.height * SIDE - 2 * insetY,
    });
    draw(group, "text", { x: x + (run.width * SIDE) / 2, y: y + (run.height * SIDE) / 2 }, run.name);
    const tag = side === "across" ? { x: x + 8, y: y + 32 } : { x: x + 30, y: y + 6 };
    draw(group, "text", { class: "tag", ...tag }, run.name);
    return group;
  }

  const graphPanel = append(stage, "div", "", "panel graph");
  const nodeCount = Math.max(scene.rowRuns.length, scene.colRuns.length, 1);
  graphPanel.classList.toggle("fits", nodeCount <= 14);
  const graph = draw(graphPanel, "svg", {
    role: "img", "aria-label": "The graph of runs", viewBox: `0 0 200 ${nodeCount * NODE_GAP}`,
  });
  const nodeY = (runs, index) => ((index + 0.5) * nodeCount * NODE_GAP) / runs.length;
  const wires = edges.map((edge) => {
    const group = draw(graph, "g", { class: "edge", "data-cell": edge.cell });
    const ends = { x1: 42, y1: nodeY(scene.rowRuns, edge.rowRun), x2: 158, y2: nodeY(scene.colRuns, edge.colRun) };
    for (const part of ["halo", "wire"]) draw(group, "line", { class: part, ...ends });
    return group;
  });

  function drawNode(run, side, x, y) {
    const group = draw(graph, "g", { class: `node ${side}` });
    draw(group, "rect", { x: x - 20, y: y - 11, width: 40, height: 22, rx: side === "across" ? 3 : 11 });
    draw(group, "text", { x, y }, run.name);
    return group;
  }

  // Each run and each edge is a pair of elements: one on the field, one in the graph.
  const drawRuns = (runs, side, x) =>
    runs.map((run, index) => [drawRun(run, side), drawNode(run, side, x, nodeY(runs, index))]);
  const rowRuns = drawRuns(scene.rowRuns, "across", 22);
  const colRuns = drawRuns(scene.colRuns, "down", 178);
  const marks = edges.map((edge, index) => {
    const [x, y] = centre(edge.cell);
    const group = draw(field, "g", { class: "mark" });
    draw(group, "circle", { cx: x, cy: y, r: 8 });
    draw(group, "text", { x, y });
    return [group, wires[index]];
  });

  function flag(name, elements) {
    for (const element of stage.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const element of elements.flat()) element.classList.add(name);
  }
  const pick = (list, indices) => indices.map((index) => list[index]);
  const edgeAt = (cell) => edges.findIndex((edge) => edge.cell === cell);
  const cellAndWire = (cell) => [cells[cell], wires[edgeAt(cell)]].filter(Boolean);

  function show(view) {
    const runs = [...pick(rowRuns, view.rowRuns), ...pick(colRuns, view.colRuns)];
    const added = view.path.filter((_, index) => index % 2 === 0);
    const dropped = view.path.filter((_, index) => index % 2 === 1);
    graphPanel.hidden = !view.graph;
    for (const look of ["named", "lit", "plank"]) flag(look, view.look === look ? runs : []);
    flag("matched", pick(marks, view.matched));
    flag("added", pick(marks, added));
    flag("dropped", pick(marks, dropped));
    flag("focus", cellAndWire(view.focus));
    marks.forEach(([mark], edge) => {
      mark.lastChild.textContent = added.includes(edge) ? "+" : dropped.includes(edge) ? "−" : "";
    });
    runs[0]?.forEach(reveal);
    [...(marks[view.path[0]] ?? []), ...cellAndWire(view.focus)].forEach(reveal);
    return [
      [true, "∗", "mud", "mud"],
      [!view.graph, "\u00a0", "grass", "grass"],
      [scene.cells.includes("?"), "?", "grass", "optional"],
      [view.rowRuns.length, "H", "across", view.look === "plank" ? "row plank" : "row run"],
      [view.colRuns.length, "V", "down", view.look === "plank" ? "column plank" : "column run"],
      [view.matched.length, "● ━", "", "matched"],
      [added.length, "+ ╍", "added", "joins"],
      [dropped.length, "− ┈", "dropped", "leaves"],
    ].filter(([shown]) => shown).map((entry) => entry.slice(1));
  }

  function point(cell) {
    const edge = edges[edgeAt(cell)];
    flag("hot", [cellAndWire(cell), ...(edge ? [rowRuns[edge.rowRun], colRuns[edge.colRun]] : [])]);
    if (cell === null) return "Point at a cell or an edge to see its twin.";
    const name = `Cell (${Math.floor(cell / cols)},${cell % cols})`;
    if (!edge) return `${name} is not mud, so it has no edge.`;
    if (!graphPanel.matches(":hover")) reveal(wires[edgeAt(cell)]);
    return `${name} is the edge ${scene.rowRuns[edge.rowRun].name}–${scene.colRuns[edge.colRun].name}.`;
  }

  return { rows, cols, show, point };
}
