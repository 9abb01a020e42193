// Draws the field and its graph side by side. An edge is known by its index in `scene.edges`.
function createScene(scene, stage) {
  const SIDE = 40;
  const MARGIN = 16;
  const NODE_GAP = 30;
  // A side with more runs than this names only those that the step is about.
  const ROOMY_NODES = 16;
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
    return group;
  }

  function drawTag(run, side) {
    const [x, y] = side === "across" ? [9, 34] : [31, 6];
    return draw(field, "text", { class: `tag ${side}`, x: run.col * SIDE + x, y: run.row * SIDE + y }, run.name);
  }

  const graphPanel = append(stage, "div", "", "panel graph");
  const nodeCount = Math.max(scene.rowRuns.length, scene.colRuns.length, 1);
  const graphHeight = Math.min(nodeCount, ROOMY_NODES) * NODE_GAP;
  const graphWidth = Math.max(200, graphHeight * 0.6);
  const graph = draw(graphPanel, "svg", {
    class: nodeCount > ROOMY_NODES ? "crowded" : "", role: "img", "aria-label": "The graph of runs",
    viewBox: `0 -10 ${graphWidth} ${graphHeight + 20}`,
  });
  const wires = edges.map((edge) => {
    const group = draw(graph, "g", { class: "edge", "data-cell": edge.cell });
    for (const part of ["halo", "wire"]) draw(group, "line", { class: part, x1: 42, x2: graphWidth - 42 });
    return group;
  });

  function drawNode(run, side) {
    const group = draw(graph, "g", { class: `node ${side}` });
    draw(group, "circle", { cx: side === "across" ? 20 : -20, r: 2.5 });
    draw(group, "rect", { x: -20, y: -11, width: 40, height: 22, rx: side === "across" ? 3 : 11 });
    draw(group, "text", {}, run.name);
    return group;
  }

  // Gives each named vertex room for its name and the others what is left. Returns their heights.
  function placeNodes(runs, x, lit) {
    const isNamed = (index) => runs.length <= ROOMY_NODES || (lit.length < ROOMY_NODES && lit.includes(index));
    const named = runs.filter((_, index) => isNamed(index)).length;
    const gap = named === runs.length ? graphHeight / named : NODE_GAP;
    let top = 0;
    return runs.map(([, node], index) => {
      const room = isNamed(index) ? gap : (graphHeight - named * gap) / (runs.length - named);
      top += room;
      node.classList.toggle("dot", !isNamed(index));
      node.setAttribute("transform", `translate(${x} ${top - room / 2})`);
      return top - room / 2;
    });
  }

  function placeGraph(view) {
    const left = placeNodes(rowRuns, 22, view.rowRuns);
    const right = placeNodes(colRuns, graphWidth - 22, view.colRuns);
    edges.forEach((edge, index) => {
      for (const line of wires[index].children) {
        line.setAttribute("y1", left[edge.rowRun]);
        line.setAttribute("y2", right[edge.colRun]);
      }
    });
  }

  // Each run and each edge is a list of elements: on the field, and in the graph.
  const drawRuns = (runs, side) => runs.map((run) => [drawRun(run, side), drawNode(run, side)]);
  const rowRuns = drawRuns(scene.rowRuns, "across");
  const colRuns = drawRuns(scene.colRuns, "down");
  // The names come last, so that no run hides one.
  scene.rowRuns.forEach((run, index) => rowRuns[index].push(drawTag(run, "across")));
  scene.colRuns.forEach((run, index) => colRuns[index].push(drawTag(run, "down")));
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
    placeGraph(view);
    for (const look of ["named", "lit", "plank"]) flag(look, view.look === look ? runs : []);
    flag("matched", pick(marks, view.matched));
    flag("added", pick(marks, added));
    flag("dropped", pick(marks, dropped));
    flag("focus", cellAndWire(view.focus));
    marks.forEach(([mark], edge) => {
      mark.lastChild.textContent = added.includes(edge) ? "+" : dropped.includes(edge) ? "−" : "";
    });
    reveal(marks[view.path[0]]?.[0] ?? cells[view.focus] ?? runs[0]?.[0]);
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
    if (cell === null) return "Point at a cell to see its edge, or the reverse.";
    const name = `Cell (${Math.floor(cell / cols)},${cell % cols})`;
    if (!edge) return `${name} is not mud, so it has no edge.`;
    return `${name} is the edge ${scene.rowRuns[edge.rowRun].name}–${scene.colRuns[edge.colRun].name}.`;
  }

  return { rows, cols, show, point };
}
