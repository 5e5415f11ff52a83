"""The step view, driven as a learner would."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import TIMEOUT

_WHOLE_NOTEBOOK = """{
    const {getItem} = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        return getItem.call(this, key) ?? (key.startsWith("pawlab view ") ? "notebook" : null);
    };
}"""
_ASKS_TO_RUN = re.compile(r"run all|run [^.]{0,30}cells? again|out of date", re.IGNORECASE)
_HAVE_RUN = """() => [...document.querySelectorAll(".pawlab-steps")]
    .some(it => it.checkVisibility() && it.dataset.pawlabStep)"""
_ARE_DRAWN = """() => window.jupyterapp.shell.currentWidget.content.widgets.every(cell => {
    const outputs = cell.hasClass("pawlab-here") && cell.model.outputs?.toJSON() || [];
    const widgets = outputs.filter(it => it.data?.["application/vnd.jupyter.widget-view+json"]);
    const drawn = cell.node.querySelectorAll(".jp-OutputArea-child:has(.pawlab-alive)");
    return drawn.length >= widgets.length;
})"""
_ANSWERS = """
def _answers():
    import json
    from pawlab.notebook.exercises import exercise_for
    from pawlab.notebook.open_lesson import NOTEBOOK
    for name in NOTEBOOK.lesson.on_cards:
        it = exercise_for(name).question
        if it.kind in ("prediction", "written"):
            low, high = getattr(it, "between", None) or (2, 4)
            guess = "50%" if getattr(it, "chance", False) else f"{(low + high) // 2:g}"
            yield it.title, next(iter(getattr(it, "options", None) or [guess]))
        elif it.kind != "coding":
            yield it.title, str(it.right_answer)
print(__import__("json").dumps(dict(_answers())))
"""


def choose_notebook(context):
    """As if each of its learners had pressed Whole notebook."""
    context.add_init_script(_WHOLE_NOTEBOOK)
    return context


class Steps:
    def __init__(self, notebook):
        """`notebook` is a Notebook or a SiteNotebook that has opened in this view."""
        self.notebook, self.page = notebook, notebook.page
        self.root = self.page.locator(".pawlab-steps:visible")
        self.here = self.root.locator(".jp-Cell.pawlab-here")
        self.rail = self.root.locator(".pawlab-rail")
        self.foot = self.root.locator(".pawlab-step-foot")
        self.title = self.root.locator(".pawlab-step-title")
        self.notices = self.root.locator(".pawlab-step-notices")
        self.dialog = self.page.locator("dialog.pawlab-asking")
        self.wait()

    def wait(self):
        """Until the step's cells have run, and its widgets are drawn."""
        # Not `expect`, which describes the page at each look, and then rests for half a second.
        for condition in (_HAVE_RUN, _ARE_DRAWN):
            self.page.wait_for_function(condition, polling=40, timeout=TIMEOUT)

    @property
    def name(self):
        return self.title.text_content().partition(": ")[2]

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def give_name(self, name):
        self.here.get_by_role("textbox", name="Your name").fill(name)
        self.button("Start").click()
        expect(self.rail.locator("li button").first).to_have_attribute("data-state", "done")
        self.wait()

    def move(self, press):
        """Press something that leads to another step, and go on if asked."""
        before = self.title.text_content()
        press()
        elsewhere = self.title.filter(has_not_text=re.compile(f"^{re.escape(before)}$"))
        elsewhere.or_(self.dialog).wait_for(state="attached", timeout=TIMEOUT)
        if self.dialog.count():
            self.dialog.get_by_role("button", name="Go on without").click()
            elsewhere.wait_for(state="attached", timeout=TIMEOUT)
        self.wait()

    def next(self):
        self.move(self.foot.locator(".pawlab-next").click)

    def back(self):
        self.move(self.button("Back").click)

    def go(self, name):
        self.move(self.rail.get_by_role("button", name=name).first.click)

    def state_of(self, name):
        return self.rail.get_by_role("button", name=name).first

    def box(self, text):
        """This step's code cell that holds a text."""
        return self.here.filter(has=self.page.locator("[data-language=python]", has_text=text)).last

    def run(self, box):
        box.get_by_role("button", name="Run", exact=True).click()
        self.wait()

    def run_each(self):
        for button in self.here.locator(".pawlab-run.pawlab-gold:visible").element_handles():
            button.click()
            self.wait()

    def type(self, box, code):
        box.locator(".cm-content").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def open_cards(self):
        """Each card of this step that takes an answer, with one that it will keep or call right."""
        cards = self.here.locator(".pawlab-card:visible")
        if not cards.locator(".pawlab-fields :is(input, textarea)").count():
            return []
        answers = json.loads(self.notebook.python(_ANSWERS))
        titled = ((it, it.locator(".pawlab-card-title").text_content()) for it in cards.all())
        return [(card, answers[title]) for card, title in titled if title in answers]

    def answer(self):
        for card, answer in self.open_cards():
            if card.get_by_role("radio").count():
                card.locator(f'input[value="{answer}"]').check()
            else:
                card.get_by_role("textbox").fill(answer)
            card.locator(".pawlab-primary").click()
            expect(card.locator(".pawlab-badge")).to_have_text(re.compile("Right|Kept"))

    def faults(self):
        """Errors on screen, and advice that this view makes needless."""
        outputs = self.here.locator(".jp-OutputArea").all_inner_texts()
        found = [it[0] for text in outputs if (it := _ASKS_TO_RUN.search(text))]
        found += [text for text in outputs if re.search("Traceback|Python is stuck", text)]
        problems = self.root.locator('.pawlab-step-problem, [data-state="error"]')
        return found + problems.all_inner_texts()
