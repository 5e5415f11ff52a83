"""The checks of scripts pass sound ones and fail on each kind of fault."""

import pytest

from tools.javascript.__main__ import HERE, ROOT, check

SITE, LIVE = "pawlab/teacher/site/static", "pawlab/teacher/live/static"
WIDGETS = "pawlab/widgets/static"
SOUND = {
    # These two are in unchecked.txt, and would fail both checks.
    f"{SITE}/database.js": "export const size = 1; var unused = (untyped) => untyped.x;",
    f"{WIDGETS}/controls.js": "function older(untyped) { var unused; return untyped; }",
    f"{SITE}/new.mjs": "import { size } from './database.js'; export const a = size;",
    f"{LIVE}/new.mjs": "import { a } from 'site/new.mjs'; document.title = a.toFixed();",
    f"{WIDGETS}/new.js": "function newer() { return older(RUN_ALL); }",
    "tests/new.mjs": "export const same = (untyped) => [untyped, document];",
}
LINT_FAULTS = {
    f"{SITE}/unused.mjs": ("const unused = 1;", "no-unused-vars"),
    "tests/unknown.js": ("nowhere();", "no-undef"),
}
TYPE_FAULTS = {
    f"{SITE}/untyped.mjs": ("export const same = (untyped) => untyped;", "TS7006"),
    f"{SITE}/wrong.mjs": ("import { size } from './database.js'; size.at(0);", "TS2339"),
    f"{LIVE}/lost.mjs": ("export { a } from 'site/nowhere.mjs';", "TS2307"),
    f"{WIDGETS}/unknown.js": ("nowhere();", "TS2304"),
}


def checked(root, scripts):
    for name, text in scripts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return check([root / name for name in scripts], root)


def test_sound_scripts_pass_whatever_is_in_the_older_ones_that_they_use(tmp_path, capfd):
    assert checked(tmp_path, SOUND) == 0
    assert "Scripts linted: 4. Type-checked: 3." in capfd.readouterr().out


@pytest.mark.parametrize("faults", [LINT_FAULTS, TYPE_FAULTS], ids=["lint", "types"])
def test_either_check_fails_by_itself(faults, tmp_path, capfd):
    assert checked(tmp_path, SOUND | {name: text for name, (text, _) in faults.items()}) == 1
    said = capfd.readouterr().out
    assert [
        name for name, (_, rule) in faults.items() if name not in said or rule not in said
    ] == []
    assert ("error TS" in said) == (faults is TYPE_FAULTS)


def test_a_script_that_is_gone_leaves_its_name_to_no_new_one():
    names = (HERE / "unchecked.txt").read_text().split()
    assert [name for name in names if not (ROOT / name).exists()] == []
