#!/usr/bin/env python3
"""Set pawlab up in .venv and run it. On Windows, type `py` in place of `python3`.

python3 run.py [ARGUMENTS]        run the `pawlab` command, which opens the lessons
python3 run.py site DIR           build the lessons as a web site, first installing its tools
python3 run.py test [ARGUMENTS]   run pytest on the quick tests, or on those that are named
python3 run.py test --all         run every test
"""

# Old Pythons must be able to parse this file to reach the version check,
# so it has no annotations, f-strings or starred lists.
# ruff: noqa: RUF005, UP031, UP036

import hashlib
import json
import os
import re
import signal
import subprocess
import sys

if sys.version_info < (3, 11):
    sys.exit(
        "pawlab needs Python 3.11 or later, and this is Python %d.%d: "
        "install a newer one from python.org." % sys.version_info[:2]
    )

from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "pawlab-installed.json"
UNFINISHED = VENV / "pawlab-unfinished"

EXTRA_OF_COMMAND = {"test": "test", "site": "site", "class": "site"}

# The first that matches pip's words wins. A dead network also ends in "No matching distribution".
ADVICE = [
    (r"No space left|not enough space|quota exceeded", "The disk is full: make some room."),
    (
        r"Long Path|name too long|WinError 206",
        "A file's path is too long: move pawlab's folder to a shorter one.",
    ),
    (
        r"Errno (13|30)\]|WinError (5|32)\]",
        "A file is locked or read-only: close any running pawlab, "
        "and check that you may write in its folder.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "pip does not trust the network's certificate, as happens behind a school's web filter: "
        "ask whoever runs the network, or try another.",
    ),
    (
        r"Retry\(total=0|Max retries exceeded|Read timed out|Connection broken|incomplete-download",
        "pip could not download its packages: check the network and any proxy.",
    ),
    (
        r"No matching distribution|requires a different Python|Failed (to build|building wheel)",
        "A library may not be offered for Python %d.%d on this computer, " % sys.version_info[:2]
        + "or pip's settings may hide it.",
    ),
]

# A notebook's cells are one scope, and must run in order on one worker.
# In their own order the slow browser tests come first, so no worker is left waiting.
# Tests often wait for a page or a kernel, so it takes three workers to keep two cores busy.
WORKERS = ["-n", "3", "--dist", "loadscope", "--no-loadscope-reorder"]
NEEDS_ONE_PROCESS = ("-n", "-s", "--numprocesses", "--dist", "--pdb", "--co")
QUICK = ["-m", "not slow"]
CHOOSES_TESTS = ("-k", "-m", "--lf", "--last-failed")
LEAVES_OUT = ("--ignore", "--deselect")


def say(text):
    print(text)
    sys.stdout.flush()


def succeeds(*arguments):
    """Whether the environment's Python starts, and runs these arguments without an error."""
    try:
        return subprocess.run([PYTHON] + list(arguments), capture_output=True).returncode == 0
    except OSError:
        return False


def fingerprint():
    """Changes with the dependencies, and when the folder is moved."""
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def last_install():
    """The fingerprint and the extras of the last install that succeeded."""
    try:
        record = json.loads(INSTALLED.read_text())
        return record["fingerprint"], set(record["extras"]) & set(EXTRA_OF_COMMAND.values())
    except (OSError, ValueError, KeyError, TypeError):
        return None, set()


def make_environment():
    say("Making a virtual environment in %s" % VENV)
    # The Python outside any environment, in case the one to be replaced is activated.
    base = getattr(sys, "_base_executable", sys.executable)
    if subprocess.call([base, "-m", "venv", "--clear", VENV]):
        sys.exit(
            "Python could not make %s: check that you may write there, "
            "and on Debian or Ubuntu install the package python3-venv." % VENV
        )


def run_pip(arguments):
    """pip's exit code and its complaints, which are also shown as they come."""
    command = [PYTHON, "-m", "pip"] + arguments
    lines = []
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace"
    ) as pip:
        for line in pip.stderr:
            sys.stderr.write(line)
            lines.append(line)
    return pip.returncode, "".join(lines)


def why_pip_failed(status, complaints):
    errors = re.findall(r"(?im)^\s*error: (.+)", complaints)
    reasons = [error for error in errors if error != "subprocess-exited-with-error"]
    if status < 0:
        reason = "it was stopped by signal %d" % -status
    else:
        reason = reasons[-1] if reasons else "see its message above"
    advice = [words for pattern, words in ADVICE if re.search(pattern, complaints)]
    opening = "\npip could not install pawlab: %s" % reason
    return "\n".join([opening] + advice[:1] + ["To try again, run the same command."])


def install(extras):
    say("Installing pawlab and its libraries. The first time takes a few minutes.")
    UNFINISHED.touch()
    options = ["--quiet", "--disable-pip-version-check", "--editable"]
    target = ".[%s]" % ",".join(extras) if extras else "."
    status, complaints = run_pip(["install"] + options + [target])
    if status >= 0:  # Unless it was killed, pip has tidied up after itself.
        UNFINISHED.unlink()
    if status:
        sys.exit(why_pip_failed(status, complaints))
    INSTALLED.write_text(json.dumps({"version": 2, "fingerprint": fingerprint(), "extras": extras}))


def set_up(command):
    """Install what this command needs, and keep what earlier ones needed."""
    needed = {EXTRA_OF_COMMAND[command]} if command in EXTRA_OF_COMMAND else set()
    last_fingerprint, extras = last_install()
    included = {"site"} if "test" in extras else set()
    is_sound = not UNFINISHED.exists() and succeeds(
        "-c", "import sys; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)"
    )
    if is_sound and last_fingerprint == fingerprint() and needed <= extras | included:
        return
    if not (is_sound and (succeeds("-m", "pip", "--version") or succeeds("-m", "ensurepip"))):
        make_environment()
    install(sorted(extras | needed))


def chooses_tests(arguments):
    for before, argument in zip([""] + arguments, arguments, strict=False):
        is_path = argument and (ROOT / argument.split("::")[0]).exists()
        if argument.startswith(CHOOSES_TESTS) or (is_path and before not in LEAVES_OUT):
            return True
    return False


def pytest_arguments(arguments):
    """Tests that are chosen run whether or not they are slow, and start sooner in one process."""
    rest = [argument for argument in arguments if argument != "--all"]
    if chooses_tests(rest):
        return rest
    is_parallel = not any(argument.startswith(NEEDS_ONE_PROCESS) for argument in rest)
    return (WORKERS if is_parallel else []) + ([] if "--all" in arguments else QUICK) + rest


def become(command):
    """Hand over to a command, so that Ctrl+C and the exit code are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def main(arguments):
    command = arguments[0].lower() if arguments else None
    try:
        set_up(command)
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped: run this command again to finish it.")
    except OSError as error:
        sys.exit("Set-up failed (%s): check that you may write here, and have room." % error)
    if command == "test":
        os.chdir(ROOT)
        become([str(PYTHON), "-m", "pytest"] + pytest_arguments(arguments[1:]))
    else:
        become([str(PYTHON), "-P", "-m", "pawlab"] + arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
