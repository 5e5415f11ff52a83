"""Whether pooling's time and memory grow no faster than the number of codes.

python benchmarks/pool.py
"""

import csv
import gc
import tempfile
import tracemalloc
from dataclasses import replace
from pathlib import Path
from time import process_time

from openpyxl import Workbook

import pawlab
from pawlab.sharing.codes.code_format import encode

SIZES, REPEATS = (300, 3_000), 5
# Ten times the input may cost ten times as much, and timing is a little noisy.
MOST_GROWTH = 13


def form_rows(count: int) -> list[list[str]]:
    """A form's answers. Simulated games get new names and fingerprints; one in twenty is cut."""
    games = pawlab.simulated_class(pawlab.new_game("capers", 1))
    rows = []
    for n in range(count):
        name = f"Learner {n}"
        entry = replace(games[n % 30], name=name, simulated=False, _fingerprint=n.to_bytes(4))
        code = encode(entry)
        rows.append(["9:41", name, code if n % 20 else code[:25], "That was fun"])
    return rows


def sources(count: int, folder: Path) -> dict[str, object]:
    rows, book = form_rows(count), Workbook()
    with (folder / "form.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file).writerows(rows)
    for row in rows:
        book.active.append(row)
    book.save(folder / "form.xlsx")
    chat = "\n".join(" ".join(row) for row in rows)
    return {"chat log": chat, "CSV": folder / "form.csv", "xlsx": folder / "form.xlsx"}


def cost(source: object, count: int) -> tuple[float, float]:
    """The least CPU time in milliseconds, and the peak memory in megabytes."""
    seconds = []
    for _ in range(REPEATS):
        start = process_time()
        pooled = pawlab.pool(source)
        seconds.append(process_time() - start)
    assert (len(pooled), len(pooled.problems)) == (count - count // 20, count // 20)
    gc.collect()  # Empties the free lists, whose reuse would hide a small run's memory.
    tracemalloc.start()
    pawlab.pool(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds) * 1e3, peak / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            {kind: cost(source, size) for kind, source in sources(size, Path(folder)).items()}
            for size in SIZES
        )
    growths = []
    for kind, (ms, mb) in small.items():
        more_ms, more_mb = large[kind]
        growths += [more_ms / ms, more_mb / mb]
        print(
            f"{kind}: {SIZES[0]:,} codes {ms:.0f} ms, {mb:.2f} MB; {SIZES[1]:,} codes "
            f"{more_ms:.0f} ms, {more_mb:.2f} MB; "
            f"time ×{growths[-2]:.1f}, memory ×{growths[-1]:.1f}"
        )
    if max(growths) > MOST_GROWTH:
        raise SystemExit("Pooling grew faster than its input.")


if __name__ == "__main__":
    main()
