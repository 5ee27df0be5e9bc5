// The browser's history has an entry for each of the app's screens, so that Back goes back one.
// The address names the player's place, so that a reload or a cut comes back to it.

const SETTLE_MS = 1000;

let app = null;
let rewinding = false;
let settling;

const depth = () => history.state?.depth ?? 0;

function match() {
  if (rewinding) return;
  clearTimeout(settling);
  while (depth() < app.depth) history.pushState({ depth: depth() + 1 }, "");
  if (depth() > app.depth) {
    rewinding = true;
    history.go(app.depth - depth());
  } else {
    history.replaceState(history.state, "", app.path);
  }
}

export function followApp(state) {
  app = state;
  match();
}

addEventListener("popstate", () => {
  if (!app || location.hash) return;
  const wentBack = !rewinding && depth() < app.depth;
  rewinding = false;
  if (wentBack) {
    history.replaceState(history.state, "", app.path);
    dispatchEvent(new Event("back"));
    settling = setTimeout(match, SETTLE_MS); // the screen may stay, and only put a card down
  } else {
    match();
  }
});
