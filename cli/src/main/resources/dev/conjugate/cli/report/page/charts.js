// Draws each Figure (see Figure.java) with D3, and fits the page to narrow windows.
// Labels reach the page only through text(), never as markup.
(() => {
  "use strict";

  const HEIGHTS = { strip: 22, small: 90, normal: 160, tall: 280 };
  const ROW_HEIGHT = 21;
  const MANY_ROWS = 15;
  const CHARACTER_WIDTH = 7.6;
  const NUMBER = /([-−±]?\d(?:[.,]?\d){0,24}(?:e[-−+]?\d{1,3})?%?)/i;

  const isPoint = (point) => !point.includes(null);
  const inPairs = (points) => d3.pairs(points).filter((pair, i) => i % 2 === 0 && pair.every(isPoint));
  const line = d3.line().defined(isPoint).digits(1);

  // The SVG path of each mark, from points in pixels and the height of zero.
  const PATHS = {
    line,
    area: (points, zero) => d3.area().defined(isPoint).y0(zero).digits(1)(points),
    region: d3.line().curve(d3.curveLinearClosed).digits(1),
    segments: (points) => inPairs(points).map(line).join(""),
    boxes: (points) => inPairs(points).map(([[x0, y0], [x1, y1]]) => `M${x0},${y0}H${x1}V${y1}H${x0}Z`).join(""),
    dots: (points) => points.filter(isPoint).map(([x, y]) => `M${x - 3.5},${y}a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0 -7,0`).join(""),
    specks: (points) => points.filter(isPoint).map(([x, y]) => `M${x},${y}h0`).join(""),
  };
  const SWATCHES = { line: [[0, 6], [22, 6]], segments: [[0, 6], [22, 6]], dots: [[11, 6]] };

  const widest = (ticks) => CHARACTER_WIDTH * (d3.max(ticks, ([, label]) => label.length) ?? 0);

  // Plain digits, unless powers of ten make the longest label much shorter.
  function labelled(positions, value = (at) => at) {
    const write = (format) => positions.map((at) => [at, value(at) === 0 ? "0" : d3.format(format)(value(at)).replace("e+", "e").replace("e-", "e−").replace(/e0$/, "")]);
    const [plain, short] = [write(",.11~r"), write(".10~e")];
    return widest(plain) > widest(short) + 4 * CHARACTER_WIDTH ? short : plain;
  }

  // About so many ticks, each a position and a label.
  function ticksOf(axis, count) {
    if (axis.ticks === "NAMES") return axis.names.map((name, at) => [at, name]);
    const positions = d3.ticks(axis.from, axis.to, count);
    if (axis.ticks === "ROUND") return labelled(positions);
    const whole = d3.tickStep(axis.from, axis.to, count) < 1 ? d3.range(Math.ceil(axis.from), Math.floor(axis.to) + 1) : positions;
    return axis.ticks === "WHOLE" ? labelled(whole) : labelled(whole, (power) => Number(`1e${power}`));
  }

  // As many ticks as fit side by side, given where the middle of each label will be.
  function ticksAcross(axis, middle) {
    const fit = (ticks) => d3.pairs(ticks).every(([a, b]) => middle(b) - middle(a) > (widest([a]) + widest([b])) / 2 + 14);
    const fewest = ticksOf(axis, 3);
    const choices = [ticksOf(axis, 8), ticksOf(axis, 5), fewest, ...[2, 3, 8].map((step) => fewest.filter((_, i) => i % step === 0))];
    return choices.find(fit) ?? choices.at(-1);
  }

  function drawAxis(group, axis, ticks) {
    group.call(axis.tickValues(ticks.map(([at]) => at)).tickFormat((_, i) => ticks[i][1]).tickSizeOuter(0));
  }

  // Shortens a label in its middle, since names often differ only at one end, but not within a number. Hovering shows all of it.
  function shorten(element, room) {
    const whole = element.textContent;
    const pieces = whole.split(NUMBER).flatMap((piece, i) => (i % 2 ? [piece] : [...piece]));
    for (let kept = Math.min(40, pieces.length >> 1); kept > 0 && element.getComputedTextLength() > room; kept--) {
      element.textContent = `${pieces.slice(0, kept).join("")}…${pieces.slice(-kept).join("")}`;
    }
    if (element.textContent !== whole) d3.select(element).append("title").text(whole);
  }

  function drawLegend(box, layers) {
    const items = box.append("div").attr("class", "legend").selectAll("span")
      .data(layers.filter((layer) => layer.label && layer.points.length > 0 && layer.mark !== "text")).join("span");
    items.append("svg").attr("width", 22).attr("height", 12).append("path")
      .attr("class", (layer) => `${layer.mark} ${layer.ink}`)
      .attr("d", ({ mark }) => (mark in SWATCHES ? PATHS[mark](SWATCHES[mark]) : "M3,1H19V11H3Z"));
    items.append("span").text((layer) => layer.label);
  }

  function drawLayer(canvas, layer, x, y) {
    // Browsers drop a path with a point very far off the canvas.
    const pixel = (scale, value) => {
      const [from, to] = scale.domain();
      return value === null ? null : d3.interpolateNumber(...scale.range())(Math.max(-20, Math.min(20, (value - from) / (to - from))));
    };
    const points = layer.points.map((point) => [pixel(x, point[0]), pixel(y, point[1])]);
    if (layer.mark === "text") {
      canvas.selectAll(null).data(points.filter(isPoint)).join("text").attr("class", "text")
        .attr("x", (point) => point[0]).attr("y", (point) => point[1] + 4).text(layer.label);
    } else {
      canvas.append("path").attr("class", `${layer.mark} ${layer.ink}`).attr("d", PATHS[layer.mark](points, y(0)));
    }
  }

  function draw(element, plot) {
    const box = d3.select(element);
    box.selectChildren().remove();
    drawLegend(box, plot.layers);
    if (plot.y.title) box.append("div").attr("class", "y-title").text(plot.y.title);

    const width = element.clientWidth;
    const yTicks = ticksOf(plot.y, 4);
    // Row labels that would take too much of the width stand above their rows.
    const isRows = plot.shape === "rows";
    const labelsAbove = isRows && widest(yTicks) + 10 > 0.38 * width;
    const height = isRows ? (labelsAbove ? 1.8 : 1) * ROW_HEIGHT * yTicks.length : HEIGHTS[plot.shape] * (width > 700 ? 1.3 : 1);
    const top = (yTicks.length > MANY_ROWS ? 28 : 8) + (labelsAbove ? 6 : 0);
    const left = labelsAbove ? 10 : widest(yTicks) + 10;
    const inner = width - left - 10;
    const x = d3.scaleLinear([plot.x.from, plot.x.to], [0, inner]);
    const y = d3.scaleLinear([plot.y.from, plot.y.to], isRows ? [0, height] : [height, 0]);
    const svg = box.append("svg").attr("viewBox", [-left, -top, width, top + height + 24]);

    // The outer labels move in to stay on the canvas.
    const middle = (tick) => Math.max(widest([tick]) / 2 - left, Math.min(inner + 8 - widest([tick]) / 2, x(tick[0])));
    const xTicks = ticksAcross(plot.x, middle);
    const across = (axis, at) => svg.append("g").attr("class", "x").attr("transform", `translate(0,${at})`)
      .call(drawAxis, axis, xTicks).selectAll("text").attr("dx", (value, i) => middle(xTicks[i]) - x(value))
      .each(function () { shorten(this, inner); });
    across(d3.axisBottom(x), height);
    if (yTicks.length > MANY_ROWS) across(d3.axisTop(x), 0);
    const labels = svg.append("g").attr("class", "y").call(drawAxis, d3.axisLeft(y).tickSize(-inner).tickPadding(6), yTicks).selectAll("text");
    if (labelsAbove) labels.attr("text-anchor", "start").attr("x", 0).attr("y", -12);
    if (isRows) labels.each(function () { shorten(this, labelsAbove ? inner : left - 6); });
    // A strip's heading already names its axis.
    if (plot.shape !== "strip" || plot.x.title !== plot.title) {
      box.append("div").attr("class", "x-title").text(plot.x.title);
    }

    // A nested svg clips what leaves the axes.
    const canvas = svg.append("svg").attr("class", "marks").attr("width", inner).attr("height", height);
    for (const layer of plot.layers) drawLayer(canvas, layer, x, y);
    keepNumbersWhole(element);
  }

  // A word too long for its line may break anywhere, so each number gets a span that does not.
  function keepNumbersWhole(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => !text.parentElement.closest("svg, script, noscript") && NUMBER.test(text.data))) {
      const pieces = text.data.split(NUMBER).map((piece, i) => (i % 2 ? d3.create("span").attr("class", "number").text(piece).node() : piece));
      const whole = document.createElement("span");
      whole.append(...pieces);
      text.replaceWith(whole);
    }
  }

  // A table too wide for the window becomes a list of its rows, in which each cell repeats its heading.
  function fitTable(box) {
    box.classList.remove("stacked");
    box.classList.toggle("stacked", box.scrollWidth > box.clientWidth);
    const headings = box.querySelectorAll("thead th");
    for (const cell of box.querySelectorAll("td")) cell.dataset.heading = headings[cell.cellIndex]?.textContent ?? "";
  }

  function read(element) {
    const plot = JSON.parse(element.dataset.plot);
    plot.shape = plot.shape.toLowerCase();
    for (const layer of plot.layers) [layer.ink, layer.mark] = layer.style.toLowerCase().split("_");
    element.classList.add(plot.shape);
    return { element, plot };
  }

  keepNumbersWhole(document.body);
  const plots = [...document.querySelectorAll(".plot")].map(read);

  let drawnWidth;
  function drawAll() {
    if (drawnWidth === document.body.clientWidth) return;
    drawnWidth = document.body.clientWidth;
    for (const { element, plot } of plots) draw(element, plot);
    document.querySelectorAll(".table").forEach(fitTable);
  }
  drawAll();
  new ResizeObserver(() => requestAnimationFrame(drawAll)).observe(document.body);
})();
