"""How much ink the pages take. `python -m tests.teacher.printing.ink` prints the docs' table."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from pawlab.drawing.paper import PAPERS
from pawlab.teacher.printing.documents import documents, pdf
from pawlab.teacher.printing.worksheets import worksheets
from tests.lessons.catalog import TAUGHT


def coverage(pages, dpi=600):
    """Each page's mean darkness in grayscale, from 0 for white to 1 for solid black."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.pdf").write_bytes(pdf(pages, "a"))
        subprocess.run(["pdftoppm", "-gray", "-r", str(dpi), "a.pdf", "a"], cwd=folder, check=True)
        files = sorted(Path(folder).glob("*.pgm"))
        return [1 - np.asarray(Image.open(file)).mean() / 255 for file in files]


if __name__ == "__main__":
    for file in ("capers-cards.pdf", "dig-cards.pdf"):
        for low_ink in (False, True):
            for duplex in (False, True):
                pages = documents(PAPERS["A4"], scents=False, duplex=duplex, low_ink=low_ink)[file]
                sheets, ink = len(pages) // (1 + duplex), sum(coverage(pages))
                print(f"{file} {low_ink=} {duplex=}: {sheets} sheets, {ink:.3f} black pages")
    ink = coverage(worksheets(PAPERS["A4"], TAUGHT, "worksheets")["worksheets.pdf"])
    print(f"A worksheet: {min(ink):.1%} to {max(ink):.1%}")
