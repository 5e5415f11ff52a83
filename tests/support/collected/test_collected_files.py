import stat
import zipfile

import pytest

from pawlab import FileError
from pawlab.support.collected import files
from pawlab.support.collected.files import Collection
from tests.archives import zipped


def opened(tmp_path, data):
    (tmp_path / "class.zip").write_bytes(data)
    collection, found = Collection(tmp_path / "class.zip"), {}
    for name, read in collection:
        try:
            found[name] = read(1_000_000)
        except FileError as error:
            collection.problems.append(str(error))
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]
    return found, collection.problems


def test_zips_are_read_inside_zips_without_their_litter(tmp_path):
    litter = dict.fromkeys(["__MACOSX/._a", "x/.DS_Store", "Thumbs.db", "x/", "~$a.xlsx"], "")
    inner = zipped({"./maths\\a": "1", **litter})
    found = opened(tmp_path, zipped({"mia.ZIP": inner, "b": "2", **litter}))
    assert found == ({"b": b"2", "mia.ZIP/maths/a": b"1"}, [])


@pytest.mark.parametrize("stored", ["Zoë".encode(), "Zoe\u0308".encode(), "Zoë".encode("cp437")])
def test_a_name_that_does_not_say_its_encoding(tmp_path, stored):
    stand_in = "Q" * len(stored)
    data = zipped({stand_in: "1"}).replace(stand_in.encode(), stored)
    assert opened(tmp_path, data) == ({"Zoë": b"1"}, [])


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_members_with_one_name_are_both_read(tmp_path):
    assert opened(tmp_path, zipped([("a", "1"), ("a", "2")]))[0] == {"a": b"1", "a (2)": b"2"}


def link():
    part = zipfile.ZipInfo("bad")
    part.external_attr = (stat.S_IFLNK | 0o777) << 16
    return part


def locked():
    data = bytearray(zipped({"a": "1"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def understated():
    data = bytearray(zipped({"a": bytes(900_000)}))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (10).to_bytes(4, "little")
    return bytes(data)


BAD = {
    "up": ("../bad", "1", "leads out of its zip"),
    "up on Windows": ("a\\..\\..\\bad", "1", "leads out of its zip"),
    "root": ("/bad", "1", "leads out of its zip"),
    "drive": ("C:\\bad", "1", "leads out of its zip"),
    "link": (link(), "good", "is a link"),
    "large": ("bad", bytes(1_000_001), "too large"),
    "rar": ("bad.rar", "1", "unpack it first"),
    "cut": ("bad.zip", zipped({"a": "1"})[:-30], "damaged"),
    "empty": ("bad.zip", zipped({}), "holds nothing"),
    "locked": ("bad.zip", locked(), "password"),
    "bzip2": ("bad.zip", zipped({"a": "1"}, zipfile.ZIP_BZIP2), "unusual way"),
    "lying": ("bad.zip", understated(), "damaged"),
    "deep": ("bad.zip", zipped({"a.zip": zipped({"b.zip": zipped({"c": "1"})})}), "3 other zips"),
    "swollen": ("bad.zip", zipped({f"{n}": bytes(900_000) for n in range(5)}), "large unpacked"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_member_is_named_and_the_rest_are_read(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(files, "FREE_BYTES", 2_000_000)
    name, data, words = BAD[fault]
    found, [problem] = opened(tmp_path, zipped({name: data, "good": "1"}))
    assert found == {"good": b"1"}
    assert "bad" in problem
    assert words in problem


def test_a_zip_that_swells_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FREE_BYTES", 0)
    with pytest.raises(FileError, match="too large unpacked"):
        opened(tmp_path, zipped({f"{n}": bytes(900_000) for n in range(5)}))


def test_members_count_toward_the_limit_on_files(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_ENTRIES", 5)
    inner = zipped({"a": "1", "b": "1"})
    with pytest.raises(FileError, match="holds too much"):
        opened(tmp_path, zipped({"1.zip": inner, "2.zip": inner}))
