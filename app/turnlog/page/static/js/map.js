// The map as a window on the grid: fitting, zooming, dragging, and picking places on it.

import { iconButton } from "./controls.js";
import { fill, h, onChange, svg } from "./dom.js";
import { figureOf, figuresOf } from "./film.js";
import { SIDE, groundArt, playArt, textures } from "./map-art.js";
import { t } from "./words.js";

const MARGIN = 1.2;
const FEWEST_SQUARES = 9;
const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.5;

/** `pick` is called with the `square`, the `corner` and the token (`who`) under a click. */
export function battleMap(pick) {
  const [ground, play] = [svg("g"), svg("g")];
  const picture = svg("svg.map", { role: "img", "aria-label": t("map") }, textures(), ground, play);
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
    window = fitted(film.extent, picker?.squares ?? [], size, zoom, centre);
    drawGround(frame.ground, frame.zones, (window[2] * SIDE) / size.width, ...window);
    fill(play, playArt(frame, film.cast, picker));
    fill(legend, legendOf(frame));
    picture.classList.toggle("picking", Boolean(picker));
    picture.classList.toggle("zoomed", zoom !== 1);
  }

  function zoomBy(factor) {
    const [frame] = shown;
    zoom =
      Math.abs(zoom * factor - 1) < 0.01
        ? 1
        : Math.min(Math.max(zoom * factor, ZOOM_STEP ** -3), ZOOM_STEP ** 12);
    centre = zoom > 1 ? (centre ?? figureOf(frame, frame.acting[0])?.box?.slice(0, 2)) : null;
    draw(...shown);
  }

  let press = null;
  picture.addEventListener("pointerdown", (event) => {
    const [left, top, width, height] = window;
    const who = event.target.closest(".piece")?.dataset.who;
    press = { x: event.clientX, y: event.clientY, who, from: [left + width / 2, top + height / 2] };
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!press) return;
    const moved = [event.clientX - press.x, event.clientY - press.y];
    press.dragged ||= Math.hypot(...moved) > DRAG_PIXELS;
    if (!press.dragged || zoom === 1) return;
    centre = press.from.map((each, axis) => each - (moved[axis] * window[2]) / size.width);
    draw(...shown);
  });
  picture.addEventListener("pointercancel", () => (press = null));
  picture.addEventListener("pointerup", (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      picture.getScreenCTM().inverse(),
    );
    const at = [x / SIDE, y / SIDE];
    if (press && !press.dragged)
      pick({ square: at.map(Math.floor), corner: at.map(Math.round), who: press.who });
    press = null;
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
  for (const [x, y] of squares) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ];
  }
  const needed = (from, to) => Math.max(to - from + 2 * MARGIN, FEWEST_SQUARES);
  const scale =
    Math.max(needed(left, right) / size.width, needed(top, bottom) / size.height) / zoom;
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
