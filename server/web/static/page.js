// Keeps a session going: connects, comes back after a cut, and says in words how things stand.

import { askUntilAdmitted } from "./entrance.js";

const SILENT_MS = 10_000; // the server pings more often than this
const MOST_RETRY_MS = 5000;
const MOST_TYPED_AHEAD = 100;

const [cover, status, again, otherWay] = ["cover", "status", "again", "other-way"].map((id) =>
  document.getElementById(id),
);
const { way, question } = document.body.dataset;
const loading = import(way === "plain" ? "./plain.js" : "./terminal.js");

let socket = null; // while one is wanted
let heardAt = 0;
let failures = 0;
let retry;
let typedAhead = []; // only before the first screen: later, keys would play blind

function tell(words, { brief = false } = {}) {
  cover.hidden = false;
  cover.classList.toggle("brief", brief);
  status.textContent = words;
  again.hidden = true;
}

function send(data) {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(typeof data === "string" ? new TextEncoder().encode(data) : JSON.stringify(data));
  } else if (typeof data === "string" && typedAhead?.length < MOST_TYPED_AHEAD) {
    typedAhead.push(data);
  }
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
}

function connect() {
  hangUp();
  const query = new URLSearchParams({
    command: location.pathname.replaceAll("/", " "),
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
    ...view.facts(),
  });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
  socket.binaryType = "arraybuffer";
  heardAt = Date.now();
  let fresh = true;
  socket.onopen = () => {
    for (const keys of typedAhead ?? []) send(keys);
    typedAhead = null;
  };
  socket.onclose = () => reconnectSoon();
  socket.onmessage = ({ data }) => {
    heardAt = Date.now();
    if (typeof data === "string") return obey(JSON.parse(data));
    if (fresh) {
      [fresh, failures, cover.hidden, status.textContent] = [false, 0, true, ""];
      view.begin();
    }
    view.show(new Uint8Array(data));
  };
}

function reconnectSoon(why = "") {
  hangUp();
  if (why || !failures) tell(why || status.dataset.reconnecting, { brief: true });
  retry = setTimeout(connect, Math.min(250 * 2 ** failures++, MOST_RETRY_MS));
}

async function obey(message) {
  if (message.type === "ping") return send({ type: "pong" });
  if (message.reconnect) return reconnectSoon(message.words);
  hangUp();
  if (message.type === "ask") {
    tell("");
    await askUntilAdmitted(message.question);
    start();
  } else {
    tell(message.words || status.dataset.left, { brief: way === "plain" });
    again.hidden = false;
    again.focus();
  }
}

function start() {
  tell(status.dataset.connecting);
  failures = 0;
  connect();
  view.focus();
}

function linkOtherWay() {
  const { pathname, hash } = location;
  otherWay.href =
    (way === "plain" ? pathname.slice("/plain".length) || "/" : `/plain${pathname}`) + hash;
}

linkOtherWay();
otherWay.addEventListener("focus", linkOtherWay);
await askUntilAdmitted(question);
linkOtherWay();
tell(status.dataset.connecting);
const view = await (await loading).open(send);
start();

again.addEventListener("click", start);
addEventListener("online", () => socket && connect());
// A phone that slept, or changed network, is not told that its socket is dead.
setInterval(() => socket && Date.now() - heardAt > SILENT_MS && reconnectSoon(), 1000);
