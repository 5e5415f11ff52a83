"""How the time and memory of marking grow with the number of notebooks.

python benchmarks/mark.py [--sizes 300 3000]

Each notebook is the worked "Will I find a 1?", pictures included, under another name. The
baseline only reads and parses the same files.
"""

import argparse
import json
import tempfile
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from time import process_time

from pawlab.course.listing import installed_course
from pawlab.teacher.marking.marks import mark_folder
from pawlab.teacher.marking.spreadsheet import write_marks
from pawlab.workbook.records import records_in


def submit(folder: Path, count: int) -> int:
    """Fill the folder, and return how many bytes it holds."""
    notebook = json.loads(installed_course().choose(1).notebook_path.read_bytes())
    size = 0
    for number in range(count):
        for record in records_in(notebook):
            record["name"] = f"Learner {number}"
        size += (folder / f"{number}.ipynb").write_bytes(json.dumps(notebook, indent=1).encode())
    return size


def parse(folder: Path) -> None:
    for path in folder.glob("*.ipynb"):
        json.loads(path.read_bytes())


def mark(folder: Path) -> None:
    marks = mark_folder(folder)
    if marks.skipped:
        raise SystemExit(marks.summary())
    marks.summary()
    write_marks(folder / "marks.csv", marks)


def seconds(job: Callable[[Path], None], folder: Path) -> float:
    times = []
    for _ in range(3):
        start = process_time()
        job(folder)
        times.append(process_time() - start)
    return min(times)


def peak_bytes(folder: Path) -> int:
    tracemalloc.start()
    mark(folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[300, 3000])
    print("notebooks  input MB  CPU s  x parsing  peak MB")
    for count in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            size = submit(folder, count)
            marking, parsing = seconds(mark, folder), seconds(parse, folder)
            print(
                f"{count:9,}  {size / 1e6:8.1f}  {marking:5.2f}  {marking / parsing:9.1f}  "
                f"{peak_bytes(folder) / 1e6:7.1f}"
            )


if __name__ == "__main__":
    main()
