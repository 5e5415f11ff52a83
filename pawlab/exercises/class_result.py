"""How a lesson describes a result that its class puts together."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from pawlab.exercises.question import LONGEST_NAME, name_key, require_text
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

if TYPE_CHECKING:
    from pawlab.charts.chart import Chart


@dataclass(frozen=True)
class ClassResult:
    """One of a lesson's pools. List it in `POOLS`, in questions.py, and `class_pool` finds it.

    Args:
        name: The name of the `Experiment`, or for whole games "capers" or "dig".
        title: The heading of these results, on the card's chart and in your report.
        x_label: What the charts count along their foot, such as "Flips".
        x_names: Names for the values there, such as `["Red", "Blue"]` for no and yes.
        pretend: What stands in until there are codes. For an experiment, a function that returns
            one learner's list of results: if it takes an argument, that is an opening view with
            the table's rules. For games, `{group: bot}`, or by default a medium bot.
        after: The names of cards to answer before the chart appears, such as a prediction.
        groups: Every group that the experiment has. No other counts.
        tries: How many results everyone must have, if that is fixed.
        possible: Every value that a result can have, so that a slip in a typed row is not
            counted. It may be a function of an opening view.
        estimates: The name of the prediction that the class's share or mean estimates. The
            report gives its truth. With two `groups`, it is the second's mean less the first's.
        draw_truth: True puts that truth on the report's chart too, which takes the tries to be
            independent.
        chart: A function that is given the `Pool`, and returns a chart of your own.

    Example:
        >>> POOLS = [pawlab.questions.ClassResult("waits", title="Our waits", x_label="Flips")]
    """

    name: str
    _: KW_ONLY
    title: str = ""
    x_label: str = ""
    x_names: Sequence[str] = ()
    pretend: Any = None
    after: Any = ()
    groups: Sequence[str] | None = ()
    tries: int | None = None
    possible: "Collection[int] | Callable[[Any], Collection[int]]" = ()
    estimates: str = ""
    draw_truth: bool = False
    chart: "Callable[[Any], Chart] | None" = None

    def __post_init__(self) -> None:
        require_text("A pool's name", self.name, LONGEST_NAME)
        names = tuple(items_of("x_names", self.x_names, 100, "['Red', 'Blue']"))
        object.__setattr__(self, "x_names", names)
        for text in (self.title, self.x_label, *names):
            if text != "":
                require_text("A pool's title, x_label or x_names", text, LONGEST_NAME)
        if self.estimates:
            object.__setattr__(self, "estimates", name_key(self.estimates, "A prediction"))
        if self.tries is not None:
            whole_number("tries", self.tries, 1, 200)
        if not callable(self.possible):
            for value in items_of("possible", self.possible, 256, "range(1, 7)"):
                whole_number("Each possible result", value, 0, 255)
        true_or_false("draw_truth", self.draw_truth)
        if not (self.chart is None or callable(self.chart)):
            raise OptionError(f"chart must be a function of the pool, not {brief(self.chart)}.")
        is_a_pool = hasattr(self.pretend, "simulated")
        is_usable = is_a_pool or callable(self.pretend) or isinstance(self.pretend, Mapping)
        if not (self.pretend is None or is_usable):
            raise OptionError(
                f"pretend must be a function or a simulated_class(...), not {brief(self.pretend)}."
            )
