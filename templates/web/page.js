// Keeps the drafts, sends each click to the server and shows the answer. It knows no rule of any game.
const $ = (id) => document.getElementById(id);
const screen = $("screen");
const PREFIX = "battalia.force.";

let key = null; // of the draft that is showing; none on the start screen
let view = { tab: sessionStorage.tab ?? "build", open: "" };
let undoable = []; // [key, the draft as it was]
let queue = Promise.resolve();
let released = Promise.resolve();
let drawing = false;

const stored = (name = key) => JSON.parse(localStorage.getItem(name));
const keys = () => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX)).sort();
const isText = (control) => ["text", "textarea"].includes(control.type);
const freshKey = () => PREFIX + Date.now();

function say(lines = [], failed = false) {
  const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  $("notice").hidden = !lines.length;
  $("notice").className = failed ? "failed" : "";
  $("notice").firstChild.replaceChildren(...items);
}

function drawToolbar() {
  const seen = new Map();
  const kept = keys().map((each) => {
    const { name } = stored(each);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return new Option(seen.get(name) > 1 ? `${name} (${seen.get(name)})` : name, each);
  });
  $("forces").replaceChildren(...(key ? [] : [new Option("A new force", "")]), ...kept);
  $("forces").value = key ?? "";
  $("download").disabled = $("delete").disabled = !key;
  $("undo").disabled = !undoable.length;
  localStorage["battalia.last"] = sessionStorage.draft = key ?? "";
  sessionStorage.tab = view.tab;
}

// One job at a time, each starting from what the last one left.
function enqueue(job) {
  queue = queue.then(async () => {
    screen.ariaBusy = true;
    try {
      await job();
    } catch (error) {
      say(error.notices ?? [`That did not work (${error.message}). Is Battalia still running? Your force is kept.`], true);
    }
    drawToolbar();
    screen.inert = screen.ariaBusy = false;
  });
}

async function post(path, body) {
  const response = await fetch(path, { method: "POST", body });
  if (response.status === 413) throw { notices: ["That is far too large. Check that it is the right file."] };
  if (!response.ok) throw await response.json().catch(() => new Error(response.statusText));
  return response;
}

const fields = (extra) => new URLSearchParams([...Object.entries(extra), ...new FormData(screen)]);

// Replaces the screen, keeping the focus, its place in the window and anything half typed.
async function draw(html, fallback) {
  await released;
  const active = document.activeElement;
  const top = active.getBoundingClientRect().top;
  const within = screen.contains(active) || active === document.body;
  const unfolded = [...screen.querySelectorAll("details[open]")].map((each) => each.id);
  drawing = true;
  screen.inert = false;
  screen.innerHTML = html;
  drawing = false;
  for (const id of unfolded) $(id)?.setAttribute("open", "");
  if ($("link")) $("link").value = `${location.origin}/#${$("link").dataset.link}`;
  if (!within) return;
  const again = $(active.id);
  if (!again || fallback.first) return fallback.ids.map($).find(Boolean)?.focus();
  again.focus({ preventScroll: true });
  scrollBy(0, again.getBoundingClientRect().top - top);
  if (isText(again)) {
    if (active.value !== active.defaultValue) again.value = active.value;
    again.setSelectionRange(active.selectionStart, active.selectionEnd);
  }
}

// Nothing is kept until the server has accepted it.
async function show(name, draft, action = {}, wanted = view) {
  const answer = await (await post("view", fields({ ...draft, ...wanted, ...action }))).json();
  const before = name && stored(name);
  if (answer.draft) {
    if (before && JSON.stringify(before) !== JSON.stringify(answer.draft)) undoable.push([name, before]);
    localStorage.setItem(name, JSON.stringify(answer.draft));
  }
  const ids = [action.focus, `open-${wanted.open}`, `open-add/${action.do?.split("/")[1]}`, `tab-${wanted.tab}`, "system", "pasted"];
  const first = Boolean(action.do && wanted.open && wanted.open !== view.open);
  [key, view] = [answer.draft ? name : null, wanted];
  await draw(answer.html, { ids, first });
  say(answer.notices);
}

// A kept force that cannot be shown is still chosen, so that it can be downloaded or deleted.
function choose(name) {
  key = name && stored(name) ? name : null;
  screen.replaceChildren();
  return show(key, stored(), {}, { ...view, open: "" });
}

function send(control) {
  const { do: action = "", tab, open, slow } = control.dataset;
  const value = control.value;
  enqueue(async () => {
    if (slow) {
      say([slow]);
      screen.inert = true;
    }
    const wanted = { tab: action === "begin" ? "build" : (tab ?? view.tab), open: open ?? view.open };
    try {
      await show(key ?? freshKey(), stored(), { do: action, value, focus: control.id }, wanted);
    } catch (error) {
      // The refused value goes, and the force as it stands is shown again.
      if (key) await show(key, stored(), { focus: control.id });
      throw error;
    }
  });
}

async function opened(kind, field, content) {
  const body = new FormData();
  body.append(field, content);
  const { text, pasted } = await (await post(`open/${kind}`, body)).json();
  if (pasted !== undefined) return show(null, { pasted, "pasted-army": "" });
  if (kind === "event") return show(key, { ...stored(), event: text });
  const twin = keys().find((name) => stored(name).force === text);
  return show(twin ?? freshKey(), twin ? stored(twin) : { force: text }, {}, { tab: "build", open: "" });
}

function download(blob, suffix) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob) });
  link.download = stored().file + suffix;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function commit(input) {
  if (drawing || input.type !== "text" || input.closest("[data-quiet]") || input.value === input.defaultValue) return;
  input.defaultValue = input.value;
  send(input);
}

const clicks = {
  new: () => choose(null),
  paste: () => show(null, {}, { do: "paste" }).then(() => $("pasted").focus()),
  download: () => download(new Blob([stored().force], { type: "application/yaml" }), ".yaml"),
  dismiss: () => say(),
  async delete() {
    const draft = stored();
    undoable.push([key, draft]);
    localStorage.removeItem(key);
    await choose(keys().at(-1));
    say([`Deleted ${draft?.name}. Undo brings it back.`]);
  },
  async undo() {
    if (!undoable.length) return;
    const [name, draft] = undoable.pop();
    localStorage.setItem(name, JSON.stringify(draft));
    await show(name, draft);
  },
  async pdf() {
    say(["Making the PDF…"]);
    download(await (await post("print", fields(stored()))).blob(), ".pdf");
    say();
  },
};

async function start() {
  const link = location.hash.slice(1);
  history.replaceState(null, "", "/");
  try {
    await choose(sessionStorage.draft ?? localStorage["battalia.last"]);
  } finally {
    if (link) await opened("force", "link", link);
  }
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  // The second click of a double-click would arrive after the pasted text has left the screen.
  if (button?.id === "keep" && detail > 1) return;
  if (target.id === "link") target.select();
  if (button) Object.hasOwn(clicks, button.id) ? enqueue(clicks[button.id]) : send(button);
});
document.addEventListener("change", ({ target }) => {
  if (target.type === "file") {
    const [file] = target.files;
    if (file) enqueue(() => opened(target.dataset.opens, "file", file).finally(() => (target.value = "")));
  } else if (target.id === "forces") {
    const name = target.value;
    enqueue(() => choose(name));
  } else if (!drawing && target.type !== "text" && !target.closest("[data-quiet]")) send(target);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input:not([type=file])")) {
    event.preventDefault(); // or the form's first button would be pressed
    commit(event.target);
  } else if (event.key === "Escape") {
    const opener = screen.querySelector("[aria-expanded=true]");
    opener?.focus();
    opener?.click();
  } else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isText(event.target)) enqueue(clicks.undo);
});
// A click is lost if its button is replaced between the press and the release.
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("button, label, summary") || target.closest("select")) return;
  released = new Promise((resolve) => {
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, 1000);
  });
});
screen.addEventListener("focusout", ({ target }) => commit(target));
screen.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => enqueue(start));
// Another window has changed a force, and Undo here must not wipe that out.
addEventListener("storage", (event) => {
  undoable = undoable.filter(([name]) => name !== event.key);
  if (key && event.key === key) enqueue(() => choose(key));
});
enqueue(start);
