from unittest import mock

from pawlab.workbook import documents
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import MemoryStore

TEXT, CELL = "mia/try-1/codes-a", "mia/try-1/cell-a"


def test_a_file_is_parsed_again_only_when_it_has_changed():
    mine, another = Shelf(store := MemoryStore()), Shelf(store)
    another.write(TEXT, {"text": "one", "seed": 1})
    with mock.patch.object(documents, "parse", wraps=documents.parse) as parse:
        assert [mine.read(TEXT)["text"] for _ in range(3)] == ["one"] * 3
        assert parse.call_count == 1
    another.write(TEXT, {"text": "two", "seed": 1})
    assert mine.read(TEXT)["text"] == "two"
    store.write(f"{TEXT}.json", b"{")
    assert mine.read(TEXT)["text"] == "two"
    assert mine.unusable == {f"{TEXT}.json": "is damaged"}


def test_some_kinds_can_be_read_alone():
    shelf = Shelf(MemoryStore())
    shelf.write(TEXT, {"text": "one", "seed": 1})
    shelf.write(CELL, {"cell": "a", "source": "", "seed": 1})
    assert list(shelf.read_all("mia")) == ["try-1/cell-a", "try-1/codes-a"]
    assert list(shelf.read_all("mia", "codes")) == ["try-1/codes-a"]
