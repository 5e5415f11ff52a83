"""A site's front page, driven as a learner would."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect


class Front:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.goto(url)
        self.page.wait_for_selector("body[data-pawlab=ready]")
        self.greeting, self.said = self.page.locator("h1"), self.page.locator("#said")
        self.strays, self.others = self.page.locator("#strays"), self.page.locator("#others")

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()

    def row(self, title):
        return self.page.locator(".notebooks li", has_text=title)

    def store(self, files):
        """As a kernel in another tab would, one file after another."""
        self.page.evaluate(
            """async files => {
                const database = await (await import("site/database.js")).openFiles();
                const record = (text, n) => ({bytes: new TextEncoder().encode(text), changed: n});
                await database.write(new Map(files.map(([path, it], n) => [path, record(it, n)])));
            }""",
            [[path, data.decode()] for path, data in files.items()],
        )

    def stored(self):
        """Each file's text by its place, and the cells of the learner's notebooks by path."""
        return self.page.evaluate(
            """async () => {
                const database = await (await import("site/database.js")).openFiles();
                const {notebooks} = await (await import("site/belongings.js")).readStored();
                const text = ([path, {bytes}]) => [path, new TextDecoder().decode(bytes)];
                return Object.fromEntries([
                    ...[...(await database.readAll())].map(text),
                    ...notebooks.map(({path, content}) => [path, JSON.stringify(content.cells)]),
                ]);
            }"""
        )

    def notebooks_of(self, learner):
        return self.page.evaluate(
            """async learner => {
                const {readNotebooks} = await import("site/notebooks.js");
                const models = await readNotebooks(learner);
                return Object.fromEntries(models.map(({path, content}) => [path, content]));
            }""",
            learner,
        )

    def document(self, key):
        return json.loads(self.stored()[f"pawlab-work/{key}.json"])

    @property
    def seat(self):
        return self.document("names/seat-browser")["learners"]

    def sit(self, name):
        """In place of the named learner who is there."""
        self.press("I am not")
        self.press(f"I am {name}")
        expect(self.greeting).to_have_text(f"Hello, {name}!")

    def load(self, work, name="work.pawlab.json"):
        """Returns what the page says."""
        self.said.evaluate("node => node.replaceChildren()")
        with self.page.expect_file_chooser() as choosing:
            self.press("Load my work")
        data = json.dumps(work).encode() if isinstance(work, dict) else work
        given = {"name": name, "mimeType": "application/json", "buffer": data}
        choosing.value.set_files(work if isinstance(work, Path) else given)
        return self.said.locator("p").inner_text()

    def download(self, name="Download a backup"):
        with self.page.expect_download() as downloading:
            self.press(name)
        return downloading.value.path().read_bytes()
