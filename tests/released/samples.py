"""Putting the samples of `edd79cd/` where that release kept them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).with_name("edd79cd")

_LOAD = """async ({databases, root}) => {
    const done = (request, event) => new Promise((resolve, reject) => {
        request[event] = () => resolve(request.result);
        request.onerror = request.onabort = () => reject(request.error);
    });
    for (const {name, version, stores} of databases) {
        const request = indexedDB.open(`${name} - ${new URL(root).pathname}`, version);
        request.onupgradeneeded = () => {
            for (const store of Object.keys(stores)) request.result.createObjectStore(store);
        };
        const database = await done(request, "onsuccess");
        const transaction = database.transaction(Object.keys(stores), "readwrite");
        for (const [store, records] of Object.entries(stores)) {
            for (const [key, value] of Object.entries(records)) {
                if (value?.bytes !== undefined) value.bytes = new TextEncoder().encode(value.bytes);
                transaction.objectStore(store).put(value, key);
            }
        }
        await done(transaction, "oncomplete");
        database.close();
    }
}"""


def recorded(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def copy(name, target):
    return shutil.copytree(SAMPLES / name, target, copy_function=shutil.copyfile)


def restore_class(folder, name="class.sql"):
    """Into the folder that `pawlab class` is given."""
    (folder / "private").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "private" / "class.sqlite3")) as database:
        database.executescript((SAMPLES / name).read_text(encoding="utf-8"))
    return folder


def load_browser(context, url):
    """Give a new browser context the two databases, as if the site at `url` had written them."""
    dump = recorded("browser/databases.json")
    # A member's document has the class's link, which was the site's own address.
    databases = json.loads(json.dumps(dump["databases"]).replace(dump["root"], url))
    page = context.new_page()
    page.goto(f"{url}pawlab-site.json")  # Of the site's origin, and it runs none of its scripts.
    page.evaluate(_LOAD, {"databases": databases, "root": url})
    page.close()
