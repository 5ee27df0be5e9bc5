// A finger as a mouse. A tap is a click, and a stroke is a drag at a table, or else scrolls.

const SLOP = 10; // pixels that a tap may wander
const WHEEL_ROWS = 2; // that the app scrolls for each notch
const [LEFT, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];

export function listenToTouches(box, { terminal, send, state, tapped }) {
  let stroke = null;

  function cellAt({ clientX, clientY }) {
    const { left, top, width, height } = box.querySelector(".xterm-screen").getBoundingClientRect();
    const within = (share, count) => Math.max(Math.min(Math.floor(share * count), count - 1), 0);
    return {
      x: within((clientX - left) / width, terminal.cols),
      y: within((clientY - top) / height, terminal.rows),
    };
  }

  const report = (button, { x, y }, end = "M") => send(`\x1b[<${button};${x + 1};${y + 1}${end}`);

  function scrollsAt({ x, y }) {
    const holds = ([left, top, width, height]) =>
      x >= left && x < left + width && y >= top && y < top + height;
    return state().scrolling?.some(holds) ?? true;
  }

  function move(finger) {
    const { first, start } = stroke;
    const cell = cellAt(finger);
    const far = Math.hypot(finger.clientX - first.clientX, finger.clientY - first.clientY) > SLOP;
    if (stroke.kind === "tap" && far) {
      stroke.kind = scrollsAt(start) ? "scroll" : "drag";
      if (stroke.kind === "drag") report(LEFT, start);
    }
    if (stroke.kind === "drag" && (cell.x !== stroke.last.x || cell.y !== stroke.last.y)) {
      report(DRAG, cell);
      stroke.last = cell;
    }
    while (stroke.kind === "scroll" && Math.abs(cell.y - stroke.last.y) >= WHEEL_ROWS) {
      const way = Math.sign(cell.y - stroke.last.y);
      report(way > 0 ? WHEEL_UP : WHEEL_DOWN, start);
      stroke.last.y += way * WHEEL_ROWS;
    }
  }

  function lift() {
    if (stroke.kind === "tap") report(LEFT, stroke.start);
    if (stroke.kind !== "scroll") report(LEFT, stroke.last, "m");
    if (stroke.kind === "tap") tapped(stroke.start);
    stroke = null;
  }

  function cancel() {
    if (stroke.kind === "drag") report(LEFT, stroke.start, "m");
    stroke = null;
  }

  function press(first) {
    stroke = { kind: "tap", first, start: cellAt(first), last: cellAt(first) };
  }

  const handlers = { touchstart: press, touchmove: move, touchend: lift, touchcancel: cancel };
  for (const [name, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      // Or the browser would make a click of it too, and xterm.js would raise the keyboard.
      if (event.cancelable) event.preventDefault();
      event.stopPropagation();
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        const wanted = stroke ? identifier === stroke.first.identifier : handle === press;
        if (wanted) handle({ identifier, clientX, clientY });
      }
    };
    box.addEventListener(name, listener, { capture: true, passive: false });
  }
}
