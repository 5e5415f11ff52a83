"""Retake the picture of the class report: python -m tools.report_picture"""

import io
from pathlib import Path

from PIL import Image

from pawlab.teacher.report.page import report_page
from tests.browser.servers import chromium
from tests.simulated_learners import marks_of, simulated_hand_ins

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "report.png"
# One card of each kind is enough for a picture.
SHORTEN = """() => {
  document.querySelector("h1").textContent = "A simulated class";
  const cards = document.querySelector(".questions .cards");
  cards.replaceChildren(cards.children[2], document.querySelector(".predictions .card"));
  document.querySelectorAll(".predictions, .pools, .written").forEach(part => part.remove());
}"""


def main() -> None:
    html = report_page(marks_of(simulated_hand_ins(20, (1,), seed=3)))
    with chromium() as web:
        page = web.new_page(viewport={"width": 1200, "height": 700})
        page.set_content(html)
        page.evaluate(SHORTEN)
        shot = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    shot.convert("RGB").quantize(128, dither=Image.Dither.NONE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
