// Asks a newcomer for a nickname, or for a code.
// A link holds its code after the #, which no server, proxy or preview is sent.

const [form, nickname, code, refusal, cancel, privacy] = [
  "entrance",
  "nickname",
  "code",
  "refusal",
  "cancel",
  "private",
].map((id) => document.getElementById(id));

addEventListener("hashchange", () => location.hash && location.reload());

function show(asked) {
  for (const part of form.querySelectorAll("[data-asks]")) {
    part.hidden = !part.dataset.asks.split(" ").includes(asked);
  }
  nickname.disabled = asked !== "nickname";
  code.disabled = asked !== "code";
  form.hidden = false;
  form.querySelector("input:enabled, button").focus();
}

function submitted() {
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve();
    };
  });
}

async function post(answers) {
  const response = await fetch("/answers", { method: "POST", body: JSON.stringify(answers) });
  return response.json();
}

// `question` is what the server lacks: "code", "nickname" or "".
export async function askUntilAdmitted(question) {
  const link = new URLSearchParams(location.hash.slice(1));
  let invitation = question === "code" && link.get("invitation");
  let asked = link.has("code") ? "code" : invitation ? "nickname" : question;
  code.value = link.get("code") ?? "";
  privacy.hidden = question !== "code" || link.has("code");
  cancel.href = location.pathname;
  refusal.textContent = "";
  while (asked) {
    show(asked);
    cancel.hidden ||= !link.has("code");
    await submitted();
    const typed = code.value.split(/ link |=/).at(-1); // a whole command or link will do
    const answers =
      asked === "nickname"
        ? { nickname: nickname.value, code: invitation || "" }
        : { code: typed, confirmed: asked === "confirmation" };
    try {
      const reply = await post(answers);
      refusal.textContent = reply.words;
      if (reply.question !== "code") invitation = null;
      const refused = reply.words && reply.question !== "confirmation";
      if (!refused) asked = reply.question;
      else if (asked === "confirmation") asked = "code";
    } catch {
      refusal.textContent = form.dataset.unreachable;
    }
  }
  form.hidden = true;
  history.replaceState(history.state, "", location.pathname);
}
