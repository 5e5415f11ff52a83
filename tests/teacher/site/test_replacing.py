"""A build never costs a teacher a file, or a class its site."""

import json

import pytest

from pawlab.support.errors import FileError
from pawlab.teacher.site import replacing as module
from pawlab.teacher.site.replacing import FORMAT, MANIFEST, replacing


def build(folder, **files):
    with replacing(folder) as draft:
        draft.mkdir()
        for name, text in files.items():
            (draft / name).mkdir()
            (draft / name / "file").write_text(text)
        (draft / MANIFEST).write_text(json.dumps({"format": FORMAT, "entries": list(files)}))


def everything(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def test_a_rebuild_replaces_its_own_and_keeps_the_teachers(tmp_path):
    (tmp_path / ".git").mkdir()
    for name in (".git/HEAD", "README.md", "CNAME"):
        (tmp_path / name).write_text("mine")
    build(tmp_path, files="old", gone="old")
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / ".pawlab-building-killed").mkdir()
    (tmp_path / ".pawlab-building-killed/half").touch()
    build(tmp_path, files="new")
    found = everything(tmp_path)
    assert found.pop(MANIFEST) and found.pop("files/file") == "new"
    assert found == dict.fromkeys([".git/HEAD", "README.md", "CNAME", "notes.txt"], "mine")


@pytest.mark.parametrize("name", ["essay.txt", "index.html", MANIFEST])
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(FileError, match="is not a pawlab site"):
        build(tmp_path, files="new")
    assert everything(tmp_path) == {name: "mine"}


def test_a_teachers_file_is_not_taken_for_part_of_the_site(tmp_path):
    build(tmp_path, files="old")
    (tmp_path / "extra").write_text("mine")
    before = everything(tmp_path)
    with pytest.raises(FileError, match="extra is yours"):
        build(tmp_path, files="new", extra="new")
    assert everything(tmp_path) == before


def test_a_list_of_entries_cannot_reach_outside(tmp_path):
    (tmp_path / "outside").write_text("mine")
    build(site := tmp_path / "site", files="old")
    (site / MANIFEST).write_text(json.dumps({"format": FORMAT, "entries": ["files", "../outside"]}))
    build(site, files="new")
    assert (tmp_path / "outside").read_text() == "mine"


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(5))
def test_a_failure_at_any_step_leaves_the_earlier_site_whole(tmp_path, monkeypatch, step, fault):
    build(tmp_path, files="old", python="old")
    before, calls, rename = everything(tmp_path), iter(range(99)), module.rename_patiently

    def fail_once(source, target):
        if next(calls) == step:
            raise fault
        rename(source, target)

    monkeypatch.setattr(module, "rename_patiently", fail_once)
    with pytest.raises(FileError if isinstance(fault, OSError) else KeyboardInterrupt):
        build(tmp_path, files="new", python="new")
    assert everything(tmp_path) == before


def test_a_first_build_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(FileError, match="No space"), replacing(tmp_path / "site"):
        raise OSError(28, "No space left on device")
    assert list(tmp_path.iterdir()) == []
