// The map as a window on the grid: fitting, zooming, dragging, and picking places on it.

import { iconButton } from "./controls.js";
import { fill, h, onChange, svg } from "./dom.js";
import { figureOf, figuresOf } from "./film.js";
import { SIDE, groundArt, playArt, textures } from "./map-art.js";
import { t } from "./words.js";

const MARGIN = 1.2;
/** How far past the fight the map widens to show where one can go. */
const MOST_BEYOND = 4;
const FEWEST_SQUARES = 9;
const WIDEST_SQUARE_PIXELS = 50;
const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `pick` is called with the `square`, the `corner` and the token (`who`) under a click. */
export function battleMap(pick) {
  const [ground, play] = [svg("g"), svg("g")];
  const cursor = svg("rect.map-cursor", { width: SIDE, height: SIDE });
  const about = { role: "img", "aria-label": t("map") };
  const picture = svg("svg.map", about, textures(), ground, play, cursor);
  const legend = h("p.legend");
  const zooms = [
    iconButton("zoom-in", () => zoomBy(ZOOM_STEP)),
    iconButton("zoom-out", () => zoomBy(1 / ZOOM_STEP)),
  ];
  const node = h("div.map-frame", {}, picture, legend, h("div.zoom", {}, zooms));
  let [shown, size, zoom, centre, window] = [null, null, 1, null, null];

  const drawGround = onChange((board, zones, pixel, ...box) => {
    picture.setAttribute("viewBox", box.map((each) => each * SIDE).join(" "));
    fill(ground, groundArt(board, zones, box, pixel));
  });

  function draw(frame, film, picker) {
    shown = [frame, film, picker];
    if (!size?.width || !size.height) return;
    window = fitted(film.extent, picker?.reach ?? [], size, zoom, centre);
    drawGround(frame.ground, frame.zones, (window[2] * SIDE) / size.width, ...window);
    fill(play, playArt(frame, film.cast, picker));
    fill(legend, legendOf(frame));
    picture.classList.toggle("picking", Boolean(picker));
    if (picker) picture.setAttribute("tabindex", 0);
    else picture.removeAttribute("tabindex");
    picture.classList.toggle("zoomed", zoom !== 1);
  }

  const middle = () => [window[0] + window[2] / 2, window[1] + window[3] / 2];

  function placeOf({ clientX, clientY }) {
    const inverse = picture.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
    return [x / SIDE, y / SIDE];
  }

  /** The place `still` stays where it is on the screen. Without one, it goes to whoever acts. */
  function zoomBy(factor, still) {
    const [frame, was] = [shown[0], zoom];
    const wanted = Math.min(Math.max(zoom * factor, ZOOM_STEP ** -3), ZOOM_STEP ** 12);
    zoom = Math.abs(wanted - 1) < 0.001 ? 1 : wanted;
    if (zoom <= 1) centre = null;
    else if (still) centre = middle().map((n, i) => still[i] + ((n - still[i]) * was) / zoom);
    else centre ??= figureOf(frame, frame.acting[0])?.box?.slice(0, 2);
    draw(...shown);
  }

  const fingers = new Map();
  let press = null;
  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoomBy(ZOOM_STEP ** Math.max(Math.min(-event.deltaY / 200, 1), -1), placeOf(event));
  });
  picture.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const who = event.target.closest(".piece")?.dataset.who;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    press = event.isPrimary && { x: event.clientX, y: event.clientY, who, from: middle() };
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (fingers.size === 2 && fingers.has(event.pointerId)) return pinch(event);
    if (!press) return;
    const moved = [event.clientX - press.x, event.clientY - press.y];
    press.dragged ||= Math.hypot(...moved) > DRAG_PIXELS;
    if (!press.dragged || zoom === 1) return;
    centre = press.from.map((each, axis) => each - (moved[axis] * window[2]) / size.width);
    draw(...shown);
  });
  picture.addEventListener("pointerup", (event) => {
    const at = placeOf(event);
    if (press && !press.dragged)
      pick({ square: at.map(Math.floor), corner: at.map(Math.round), who: press.who });
  });
  picture.addEventListener("lostpointercapture", ({ pointerId }) => {
    fingers.delete(pointerId);
    press = null;
  });

  function pinch(event) {
    const other = [...fingers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const gap = (to) => Math.hypot(to.clientX - other.clientX, to.clientY - other.clientY) || 1;
    zoomBy(gap(event) / gap(fingers.get(event.pointerId)), placeOf(other));
    fingers.set(event.pointerId, event);
  }

  // While something is being picked, the arrows move a cursor and Enter picks what is under it.
  let pointed = [0, 0];
  function pointAt(square) {
    pointed = square;
    cursor.setAttribute("transform", `translate(${square.map((each) => each * SIDE)})`);
  }
  node.addEventListener("focusin", () => {
    const [frame] = shown;
    pointAt(figureOf(frame, frame.acting[0])?.box?.slice(0, 2) ?? middle().map(Math.floor));
  });
  picture.addEventListener("keydown", (event) => {
    const [x, y] = pointed;
    const under = ([, { box }]) =>
      box && x >= box[0] && x < box[0] + box[2] && y >= box[1] && y < box[1] + box[3];
    if (event.key in ARROWS) pointAt(pointed.map((n, axis) => n + ARROWS[event.key][axis]));
    else if (event.key === "Enter")
      pick({ square: pointed, corner: pointed, who: figuresOf(shown[0]).find(under)?.[0] });
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  new ResizeObserver(([entry]) => {
    size = entry.contentRect;
    if (shown) draw(...shown);
  }).observe(node);
  return { node, draw };
}

/** The squares to show, as left, top, width and height, in the proportions of `size`. */
function fitted(extent, squares, size, zoom, centre) {
  let [left, top, right, bottom] = extent ?? [0, 0, 14, 10];
  const near = ([x, y]) => Math.max(left - x, x - right, top - y, y - bottom) < MOST_BEYOND;
  for (const [x, y] of squares.filter(near)) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ];
  }
  const needed = (from, to) => Math.max(to - from + 2 * MARGIN, FEWEST_SQUARES);
  const fit = Math.max(needed(left, right) / size.width, needed(top, bottom) / size.height);
  const scale = Math.max(fit, 1 / WIDEST_SQUARE_PIXELS) / zoom;
  const [width, height] = [size.width * scale, size.height * scale];
  const [x, y] = centre ?? [(left + right) / 2, (top + bottom) / 2];
  return [x - width / 2, y - height / 2, width, height];
}

function legendOf(frame) {
  const kinds = new Set([
    frame.ground.light,
    ...[...frame.ground.patches, ...frame.zones].map(({ kind }) => kind),
  ]);
  const swatch = (kind) =>
    svg(
      "svg",
      { viewBox: "0 0 20 20", "aria-hidden": true },
      svg("rect", { width: 20, height: 20, fill: `url(#${kind})` }),
    );
  const absent = figuresOf(frame)
    .filter(([, figure]) => !figure.box)
    .map(([, figure]) => figure.name);
  return [
    ["dim", "dark", "difficult"]
      .filter((kind) => kinds.has(kind))
      .map((kind) => h("span", {}, swatch(kind), t(kind))),
    absent.length > 0 && h("span", {}, t("off-map", { who: absent.join(", ") })),
  ];
}
