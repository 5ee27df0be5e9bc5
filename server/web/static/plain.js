// Plain play: what the session prints goes to a live log, and a text field answers it.

const MOST_LINES = 1000;
const [APP_STATE, STATE_END] = ["\x1b]7770;", "\x1b\\"]; // see client/browser.py

const [log, form, field] = ["log", "move", "line"].map((id) => document.getElementById(id));

function add(text, className = "") {
  log.append(Object.assign(document.createElement("p"), { textContent: text, className }));
  if (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
  log.scrollTop = log.scrollHeight;
}

function rememberPlace({ path }) {
  if (location.pathname !== `/plain${path}`) history.replaceState(null, "", `/plain${path}`);
}

export function open(send) {
  const decoder = new TextDecoder();
  let unfinished = "";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value) add(`> ${field.value}`, "typed");
    send(`${field.value}\n`);
    field.value = "";
  });
  return {
    facts: () => ({}),
    focus: () => field.focus(),
    begin() {
      unfinished = "";
    },
    show(bytes) {
      const lines = (unfinished + decoder.decode(bytes, { stream: true })).split(/\r?\n/);
      unfinished = lines.pop();
      for (const line of lines) {
        const [state, words] = line.startsWith(APP_STATE) ? line.split(STATE_END) : ["", line];
        if (state) rememberPlace(JSON.parse(state.slice(APP_STATE.length)));
        if (words.trim()) add(words);
      }
    },
  };
}
