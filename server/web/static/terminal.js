// The app's screen: xterm.js, fitted to the window, and what a browser does for a terminal.

import "./xterm.js";
import { followApp } from "./history.js";
import { listenToTouches } from "./touch.js";

const APP_STATE = 7770; // the number of the app's own escape sequence: see client/browser.py
const FOCUS_REPORTS = ["\x1b[I", "\x1b[O"];
// In cells. The first of these that the window holds in letters of a readable size is drawn.
const SHAPES = [
  { columns: 112, rows: 34, least: 14 },
  { columns: 80, rows: 24, least: 13 },
  { columns: 44, rows: 36, least: 11 },
  { columns: 44, rows: 20, least: 4 },
];
const LARGEST_FONT = 24;

const { Terminal, CanvasAddon, Unicode11Addon } = window.xterm;
const box = document.getElementById("terminal");
const touch = matchMedia("(pointer: coarse)").matches;
const clubName = document.title;

export const terminal = new Terminal({
  allowProposedApi: true,
  scrollback: 0,
  fontFamily: "Menlo, Consolas, 'DejaVu Sans Mono', monospace",
});
let app = { typing: false, scrolling: null };

const ruler = document.createElement("canvas").getContext("2d");

// As xterm.js will draw it. Trying each size there would paint a whole alphabet for each.
function cellSize(fontSize) {
  ruler.font = `${fontSize}px ${terminal.options.fontFamily}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText("W");
  const height = fontBoundingBoxAscent + fontBoundingBoxDescent;
  return {
    width: Math.floor(width * devicePixelRatio) / devicePixelRatio,
    height: Math.ceil(height * devicePixelRatio) / devicePixelRatio,
  };
}

function fit() {
  const { clientWidth, clientHeight } = document.body;
  Object.assign(box.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
  for (const shape of SHAPES) {
    for (let size = LARGEST_FONT; size >= shape.least; size -= 0.25) {
      const { width, height } = cellSize(size);
      const [columns, rows] = [Math.floor(clientWidth / width), Math.floor(clientHeight / height)];
      if (columns >= shape.columns && rows >= shape.rows) {
        terminal.options.fontSize = size;
        return terminal.resize(columns, rows);
      }
    }
  }
}

// A phone's keyboard would leave too few rows to play in, so the screen slides up instead.
function keepFieldInSight() {
  const { top, height } = box.querySelector(".xterm-screen").getBoundingClientRect();
  const margin = top - box.getBoundingClientRect().top;
  const below = margin + ((terminal.buffer.active.cursorY + 3) * height) / terminal.rows;
  const hidden = Math.max(Math.min(below, box.clientHeight) - visualViewport.height, 0);
  const slide = touch && app.typing ? visualViewport.offsetTop - hidden : 0;
  box.style.translate = `0 ${slide}px`;
}

function followWindow() {
  const { clientWidth, clientHeight } = document.body;
  const forKeyboard = touch && app.typing; // some browsers shorten the page for it
  if (box.clientWidth !== clientWidth || (box.clientHeight !== clientHeight && !forKeyboard)) fit();
}

// The focus stays at the top of the page until a key of the game's, so that a screen reader
// starts at the link to plain play.
function takeFirstKey(event) {
  const forGame = /^(.|Enter|Escape|Arrow.*)$/.test(event.key);
  const shortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (event.target !== document.body || !forGame || shortcut) return;
  terminal.focus();
  if (!terminal.textarea.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

function offerKeyboard() {
  terminal.textarea.inputMode = app.typing ? "text" : "none";
  if (touch) terminal.blur(); // a phone reads the mode as the focus arrives
  terminal.focus();
}

function takeState(json) {
  const wasTyping = app.typing;
  app = JSON.parse(json);
  if (app.typing !== wasTyping) offerKeyboard();
  followWindow();
  followApp(app);
  keepFieldInSight();
  return true;
}

let audio;

function chime() {
  if (!audio) return; // a page may make no sound until it has been touched
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  const now = audio.currentTime;
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.6);
}

function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

function copy(request) {
  const bytes = Uint8Array.from(atob(request.split(";")[1]), (letter) => letter.charCodeAt(0));
  const fill = (event) => {
    event.clipboardData.setData("text/plain", new TextDecoder().decode(bytes));
    event.preventDefault();
  };
  addEventListener("copy", fill);
  document.execCommand("copy"); // navigator.clipboard is not offered over plain HTTP
  removeEventListener("copy", fill);
  return true;
}

export function open(send) {
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  fit();
  terminal.open(box);
  terminal.loadAddon(new CanvasAddon()); // it draws blocks and lines with no seams
  terminal.textarea.inputMode = "none";

  // The window's focus is reported, and not the text area's, which moves to raise a keyboard.
  const reportFocus = () => send(FOCUS_REPORTS[document.hasFocus() && !document.hidden ? 0 : 1]);
  for (const name of ["focus", "blur", "visibilitychange"]) addEventListener(name, reportFocus);
  terminal.onData((keys) => FOCUS_REPORTS.includes(keys) || send(keys));
  const reportSize = () => send({ type: "resize", columns: terminal.cols, rows: terminal.rows });
  terminal.onResize(reportSize);
  terminal.onBell(chime);
  terminal.onTitleChange((title) => {
    document.title = title && title !== "Tapete" ? `${title} · ${clubName}` : clubName;
  });
  terminal.onCursorMove(() => app.typing && keepFieldInSight());
  terminal.parser.registerOscHandler(APP_STATE, takeState);
  terminal.parser.registerOscHandler(52, copy);

  addEventListener("resize", followWindow);
  addEventListener("keydown", takeFirstKey);
  box.addEventListener("contextmenu", (event) => app.typing || event.preventDefault());
  for (const name of ["resize", "scroll"]) visualViewport.addEventListener(name, keepFieldInSight);
  for (const name of ["keydown", "pointerup", "touchend"]) addEventListener(name, allowSound, true);
  addEventListener("back", () => send("\x1b[27u"));
  listenToTouches(box, {
    terminal,
    send,
    state: () => app,
    // iOS raises its keyboard only within a touch, and any phone's may have been put away.
    tapped: ({ y }) =>
      app.typing && Math.abs(y - terminal.buffer.active.cursorY) < 2 && offerKeyboard(),
  });

  return {
    facts: () => ({ columns: terminal.cols, rows: terminal.rows, touch }),
    focus: () => document.activeElement.blur(),
    show: (bytes) => terminal.write(bytes),
    begin() {
      terminal.write("\x18\x1bc"); // ends any sequence that a cut left half sent, and resets
      document.title = clubName; // the last session's alert is over
      reportSize();
      if (document.hidden) reportFocus();
    },
  };
}
