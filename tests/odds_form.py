"""The Odds tab, used as a browser uses it: only its own controls are sent, as they were drawn."""

import html
import re
from html.parser import HTMLParser


class Control:
    def __init__(self, attributes):
        self.name = attributes["name"]
        self.type = attributes.get("type", "text")
        self.value = attributes.get("value", "on" if self.type == "checkbox" else "")
        self.is_sent = self.type != "checkbox" or "checked" in attributes
        self.options = {}  # a list's values, by their words


class _Controls(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.by_id = {}
        self.select = self.option = None
        self.feed(text)

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        if tag in ("input", "select") and "name" in attributes:
            control = self.by_id[attributes.get("id", attributes["name"])] = Control(attributes)
            self.select = control if tag == "select" else None
        elif tag == "option" and self.select:
            self.option = attributes["value"]
            if "selected" in attributes or not self.select.options:
                self.select.value = self.option

    def handle_data(self, words):
        if self.option is not None:
            self.select.options[words] = self.option
            self.option = None


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class OddsForm:
    def __init__(self, client, force, kind="melee", **draft):
        self.client = client
        self.draft = {"force": force, **draft}
        self.controls = {}
        self.send(kind=kind)

    def send(self, **fields):
        sent = {}
        for control in self.controls.values():
            if control.is_sent:
                sent.setdefault(control.name, []).append(control.value)
        answer = self.client.post("/view", data={**self.draft, "tab": "odds", **sent, **fields})
        assert answer.status_code == 200, answer.json
        self.html = answer.json["html"]
        self.controls = _Controls(self.html).by_id
        return self

    def put(self, control_id, value):
        """Changes a control, and sends nothing yet. A list takes an option's words or its value."""
        control = self.controls[control_id]
        if control.type == "checkbox":
            control.is_sent = value
        elif control.options:
            control.value = control.options.get(value, value)
            assert control.value in control.options.values(), f"{value} is not in {control_id}"
        else:
            control.value = str(value)

    def set(self, control_id, value=True):
        self.put(control_id, value)
        return self.send()

    def __getitem__(self, control_id):
        control = self.controls[control_id]
        return control.is_sent if control.type == "checkbox" else control.value

    def section(self, section_id):
        return re.search(rf'<section id="{section_id}".*?</section>', self.html, re.DOTALL)[0]

    @property
    def words(self):
        return words_in(self.html)

    @property
    def answer(self):
        return words_in(self.section("answer"))

    @property
    def story(self):
        return words_in(self.section("dice"))

    @property
    def is_refused(self):
        return 'class="problem' in self.section("answer")
