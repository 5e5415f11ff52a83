"""A board's motion, held still and stepped through, so that no frame depends on the clock."""

import io

from PIL import Image

_ANIMATIONS = "layer.shadowRoot.getAnimations()"
# Called by the page for each actor and patch, before any frame is drawn.
HOLD = """() => {
    const animate = Element.prototype.animate;
    HTMLCanvasElement.prototype.animate = function (...parts) {
        const animation = animate.apply(this, parts);
        animation.pause();
        return animation;
    };
}"""


def hold_motion(page):
    """From now on, every motion waits at its first frame."""
    page.evaluate(HOLD)


def release_motion(page):
    page.evaluate("() => { delete HTMLCanvasElement.prototype.animate }")


class Film:
    def __init__(self, board):
        self.board, self.layer = board, board.root.locator(".pawlab-targets")

    def length(self):
        """Of the motion that is on the board, in milliseconds."""
        ends = f"{_ANIMATIONS}.map(it => it.effect.getComputedTiming().endTime)"
        return self.layer.evaluate(f"layer => Math.max(0, ...{ends})")

    def frame(self, milliseconds, *parts):
        """What the board, or some of its parts, looks like at a time. Times must not go back."""
        seek = f"(layer, time) => {_ANIMATIONS}.forEach(it => it.currentTime = time)"
        self.layer.evaluate(seek, milliseconds)
        first, *_, last = [part.bounding_box() for part in parts or [self.layer]] * 2
        clip = first | {"height": last["y"] + last["height"] - first["y"]}
        shot = self.board.page.screenshot(clip=clip)
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def finish(self):
        self.layer.evaluate(f"layer => {_ANIMATIONS}.forEach(it => it.finish())")

    def resume(self):
        self.layer.evaluate(f"layer => {_ANIMATIONS}.forEach(it => it.play())")
