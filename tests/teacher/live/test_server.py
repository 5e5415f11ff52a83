"""The real command, over HTTP on loopback."""

import gzip
import io
import json
import subprocess
from unittest import mock

import openpyxl
import pytest

from pawlab.workbook.syncing import transport
from pawlab.workbook.syncing.protocol import RefusalError
from tests.live_class import Computer, RunningClass, awaited, small_site

TEACHERS = ["", "projector", "news", "invitation", "projected", "marks.csv", "report.html"]
TEACHERS += ["report-no-names.html", "pages.zip", "entries.zip"]


def join(running, name):
    return Computer(running.call, "join", name=name, class_code=running.code)


def test_what_was_acknowledged_survives_kill_9(tmp_path):
    with RunningClass(small_site(tmp_path)) as running:
        ava, links = join(running, "Ava"), (running.link, running.teacher_link)
        for number in range(2, 20):
            ava.answer(1, "mias_share", f"1/{number}")
            ava.send()
        running.kill()
        running.start()
        assert (running.link, running.teacher_link) == links
        home = Computer(running.call, "resume", personal_code=ava.member.personal_code)
        assert home.send().documents == ava.documents != {}


@pytest.mark.parametrize("path", TEACHERS)
def test_the_teachers_pages_need_the_token(running, path):
    assert running.teacher(path).status == 200
    cookie = running.teacher("").headers["Set-Cookie"].partition(";")[0]
    assert running.request(f"teacher/{path}", Cookie=cookie).status == 200
    for query, sent in (("", ""), ("?token=", cookie), ("?token=%C3%A9", ""), ("", cookie[:-1])):
        assert running.request(f"teacher/{path}{query}", Cookie=sent).status == 403


def test_a_change_needs_the_token_and_the_classs_own_page(running):
    close, path = {"do": "open", "is_open": False}, f"teacher/change?token={running.token}"
    assert running.request("teacher/change", close).status == 403
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        assert running.request(path, close, Origin=origin).status == 403
    assert running.request(path, close, Content_Type="text/plain").status == 400
    assert json.loads(running.teacher("projected").body)["is_open"]


def test_it_answers_only_to_its_own_names(running):
    assert running.request("", Host="other.example").status == 403
    assert running.request("class/join", {}, Host="other.example").status == 403
    assert running.request("", Host="localhost:1").status == 200


@pytest.mark.parametrize("prefix", ["", "pawlab/"])
@pytest.mark.parametrize("host", [{}, {"Host": "school.example"}])
def test_it_works_behind_a_proxy_under_a_path(running, prefix, host):
    assert running.link == f"https://school.example/pawlab/{running.code}"
    fields = {"protocol": 1, "key": "b" * 32, "name": "Proxied", "class_code": running.code}
    joined = running.request(f"{prefix}class/join", fields, Origin="https://school.example", **host)
    assert joined.status == 200
    front = running.request(prefix + running.code.lower(), **host)
    assert front.url == f"{running.url}{prefix}?class={running.code}"
    assert b'src="class/join.mjs"' in front.body
    (running.folder / "site/pawlab").mkdir(exist_ok=True)
    (running.folder / "site/pawlab/front.css").write_text("a {}")
    assert running.request(f"{prefix}pawlab/front.css", **host).body == b"a {}"
    page = running.request(f"{prefix}teacher/?token={running.token}", **host)
    assert b'="/' not in page.body and "Path" not in page.headers["Set-Cookie"]
    assert ("Secure" in page.headers["Set-Cookie"]) == bool(host)


@pytest.mark.parametrize(
    "path",
    [
        "private/class.sqlite3",
        "../private/class.sqlite3",
        "%2e%2e/private/class.sqlite3-wal",
        "..%2fprivate%2fclass.sqlite3",
        "class/../../private/class.sqlite3",
        "class/teacher.html",
    ],
)
def test_the_database_is_never_served(running, path):
    assert (running.folder / "private/class.sqlite3").exists()
    assert running.request(path).status in (403, 404)


def test_git_leaves_the_database_out(running):
    (running.folder / "notes.txt").touch()
    subprocess.run(["git", "init", "-q"], cwd=running.folder, check=True)
    added = subprocess.check_output(["git", "add", "-n", "."], cwd=running.folder, text=True)
    assert "notes.txt" in added and "private" not in added


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"a": NaN}', b'{"a": 1e999}']
)
def test_a_request_that_is_not_json_is_refused(running, body):
    assert json.loads(running.request("class/sync", body).body)["refusal"] == "unreadable"


def test_a_kernel_reads_replies_and_refusals_and_is_not_misled_by_a_page(running):
    def call(link, verb, **fields):
        return awaited(transport.call(link, verb, {"key": "c" * 32} | fields, {"name": str}))

    assert call(running.url, "join", name="Zoë", class_code=running.code)["name"] == "Zoë"
    with pytest.raises(RefusalError, match="Nobody has that personal code"):
        call(running.url, "resume", personal_code="B")
    portal = mock.patch.object(transport, "_post", return_value=(200, "<h1>Sign in to Wi-Fi</h1>"))
    with portal, pytest.raises(transport.UnreachableError):
        call(running.url, "join")


def test_the_site_is_packed_and_kept_by_browsers(running):
    (script := running.folder / "site/jupyter-0123abc/12.js").parent.mkdir()
    script.write_text("let dog;\n" * 100_000)
    packed = running.request("jupyter-0123abc/12.js", Accept_Encoding="gzip")
    assert gzip.decompress(packed.body) == script.read_bytes() and len(packed.body) < 5000
    assert "immutable" in packed.headers["Cache-Control"]
    assert running.request("jupyter-0123abc/12.js").body == script.read_bytes()
    front = running.request("")
    assert front.headers["Cache-Control"] == "no-cache"
    assert running.request("", If_None_Match=front.headers["Etag"]).status == 304


def test_the_teacher_gets_what_has_changed_and_text_stays_text(running):
    eve = join(running, "=<b>Eve</b>")
    eve.answer(1, "mias_share", "<script>x</script>", "98.7%")
    eve.send()
    first = json.loads(running.teacher("news").body)
    html = "".join(first["lesson_parts"].values())
    assert "&lt;b&gt;Eve" in html and "<b>Eve" not in html and "<script" not in html
    assert eve.member.personal_code not in json.dumps(first)
    since = f"news?since={first['run']}.{first['version']}"
    assert json.loads(running.teacher(since).body)["lesson_parts"] == {}
    eve.answer(1, "mias_share", "97.6%")
    eve.send()
    assert "97.6%" in json.loads(running.teacher(since).body)["lesson_parts"]["lesson-1-questions"]
    sheet = openpyxl.load_workbook(io.BytesIO(running.teacher("marks.xlsx").body))["Marks"]
    names = [cell for cell in sheet["A"] if "Eve" in cell.value]
    assert names and {cell.data_type for cell in names} == {"s"}
