"""Encodings, and files that Windows holds for a moment. Its refusals are simulated."""

import errno
import sys
import time
from pathlib import Path

import pytest

from pawlab.support.errors import FileError
from pawlab.support.files import (
    decode,
    delete_patiently,
    json_text,
    rename_patiently,
    write_atomically,
)


@pytest.fixture
def refuse(monkeypatch):
    """Makes a method of Path fail so many times, and gives the list of pauses that follow."""

    def refuse(method, times, winerror=32):
        real, pauses = getattr(Path, method), []

        def refusing(*arguments, **options):
            if len(pauses) < times:
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = winerror
                raise error
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, refusing)
        monkeypatch.setattr(time, "sleep", pauses.append)
        return pauses

    return refuse


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("winerror", [5, 32, 33])
def test_a_save_waits_for_a_file_that_is_held(refuse, game, winerror):
    pauses = refuse("replace", 3, winerror)
    write_atomically(game, b"new")
    assert contents(game.parent) == {"game.json": b"new"}
    assert len(pauses) == 3


def test_a_file_that_stays_held_is_kept_whole(refuse, game):
    pauses = refuse("replace", 1000)
    with pytest.raises(FileError, match="cannot be written"):
        write_atomically(game, b"new")
    assert contents(game.parent) == {"game.json": b"old"}
    assert 2 < sum(pauses) < 4


def test_any_other_refusal_is_told_at_once(refuse, game):
    pauses = refuse("replace", 1, winerror=None)
    with pytest.raises(PermissionError):
        rename_patiently(game, game.with_stem("other"))
    assert pauses == []


def test_a_folder_is_renamed_once_it_is_let_go(refuse, tmp_path):
    (tmp_path / "draft").mkdir()
    (tmp_path / "draft/index.html").write_bytes(b"page")
    refuse("replace", 2)
    rename_patiently(tmp_path / "draft", tmp_path / "site")
    assert contents(tmp_path / "site") == {"index.html": b"page"}


def test_a_file_is_deleted_once_it_is_let_go(refuse, game):
    refuse("unlink", 2)
    delete_patiently(game)
    assert not game.exists()


def test_an_accent_after_a_long_plain_start_is_read():
    text = "Mia Wu\n" * 50_000 + "Zoë"
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_json_is_read_with_no_guess(encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert json_text('["Zoë"]'.encode(encoding)) == '["Zoë"]'
