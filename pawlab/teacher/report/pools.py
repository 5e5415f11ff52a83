"""The class's results, pooled from what each learner added on a card and the teacher typed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple
from urllib.parse import quote

from pawlab.charts.drawing import bare_picture
from pawlab.charts.plot import Bars
from pawlab.drawing.svg import svg
from pawlab.exercises.kinds.unmarked import Truth
from pawlab.sharing.codes.added import About, Added, added_in, entry_in
from pawlab.sharing.codes.code_format import encode
from pawlab.sharing.codes.entries import AnyEntry, Experiment, Trial, experiment_entry, result_text
from pawlab.sharing.pools.code_search import Found
from pawlab.sharing.pools.counting import agreed_groups, class_of
from pawlab.sharing.pools.desk_results import DeskResults
from pawlab.sharing.pools.export_reading import Page
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.pool_charts import NO_BOTS, pool_chart
from pawlab.support.errors import OptionError
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.work import Work
from pawlab.teacher.report.names import Names
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, of_kind, tag

_CHART_WIDTH, _MOST_LABELLED, _MOST_REPLACED = 500, 6, 5


class Drawn(NamedTuple):
    address: str
    width: int
    height: int
    alt: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Pooled:
    def __init__(
        self,
        id: str,
        document: str,
        added: dict[str, Added],
        names: Names,
        desk: DeskResults | None = None,
    ) -> None:
        self.id, self.document, self._names = id, document, names
        # The workbook says whose a result is, so each is signed afresh: two Mias are two learners.
        owners = {f"n{number}": who for number, who in enumerate(added)}
        entries = [
            replace(it, name=name) for name, who in owners.items() if (it := added[who].entry)
        ]
        # The commonest, so that one learner who edits a card does not change it for the class.
        abouts = Counter(one.about for one in added.values() if one.about)
        about = desk.about if desk else abouts.most_common(1)[0][0] if abouts else About()
        self.typed, self.lines_left_out = (desk.entries, desk.left_out) if desk else ((), 0)
        groups = about.groups
        if groups is None:
            groups = tuple(agreed_groups(entries, (one.groups for one in added.values())))
        page = Page("", is_vouched=True)
        like = self.typed[0]._setting if self.typed else None
        result = class_of([(page, Found(0, "", entry)) for entry in entries], like, groups)
        faults = {owners[problem.name]: problem.kind for problem in result.problems}
        self.counted = {owners[entry.name]: entry for entry in result}
        self.left_out: dict[str, list[str]] = {}
        """Learners, by what is wrong with their codes."""
        for who in added:
            if who not in self.counted:
                self.left_out.setdefault(faults.get(who, "damaged"), []).append(who)
        self.replaced = {who: _history(it, groups) for who, it in added.items() if it.codes[1:]}
        self._entries = [*result, *self.typed]
        self.values = [value for entry in self._entries for value in entry.values]
        setting = next((entry._setting for entry in self._entries), None)
        self.is_yes_or_no = isinstance(setting, Trial) and setting.yes_or_no
        name = setting.title if isinstance(setting, Trial) else str(setting or "Results")
        texts = about.title or name[:1].upper() + name[1:], about.x_label, *about.x_names
        title, x_label, *x_names = map(self._for_a_picture, texts)
        self.about = about._replace(title=title, x_label=x_label, x_names=tuple(x_names))

    @cached_property
    def gap(self) -> float | None:
        """What an experiment with two groups estimates: the second's mean, less the first's."""
        groups, named = Pool(self._entries, []).groups, self.about.groups or ()
        if not (self.about.estimates and len(named) == 2 and groups.keys() >= set(named)):
            return None
        return fmean(groups[named[1]]) - fmean(groups[named[0]])

    def chart(self, truth: Truth | None) -> Drawn | str:
        """Or why there is none, such as more groups than a chart can tell apart."""
        about = self.about
        entries = [replace(it, group=self._for_a_picture(it.group)) for it in self._entries]
        exact = truth.value if truth and about.draw_truth else None
        try:
            chart = pool_chart(entries, "The class", None, exact, NO_BOTS, None)
        except OptionError as error:
            return str(error)
        x, layers = chart._plot.x, chart._plot.layers
        x_names = about.x_names if len(about.x_names) == len(x.names) else x.names
        x = x._replace(label=about.x_label or x.label, names=x_names)
        alt = f"Chart: {about.title}. {chart._plot.y.label} by {x.label}. The numbers follow."
        if sum(len(layer.bars) for layer in layers if isinstance(layer, Bars)) > _MOST_LABELLED:
            # Over narrow bars, figures would be too small to read from the back of a room.
            layers = tuple(_unlabelled(it) if isinstance(it, Bars) else it for it in layers)
        plot = replace(chart._plot, x=x, layers=layers, height=180)
        picture, _ = bare_picture(plot, alt, _CHART_WIDTH)
        address = "data:image/svg+xml," + quote(svg(picture), safe="/:=',()")
        size = round(picture.width), round(picture.height)
        return Drawn(address, *size, alt, chart.columns, chart._cells())

    def _for_a_picture(self, text: str) -> str:
        return self._names.blanked(one_line(text))


def pooled(
    lesson_id: str, works: Mapping[str, Work], names: Names, desk: Sequence[DeskResults] = ()
) -> list[Pooled]:
    """The teacher's own first, and then the largest."""
    typed = {_card(one.pool): one for one in desk}
    by_card: dict[str, dict[str, Added]] = {key: {} for key in typed}
    by_share: dict[str, dict[str, Added]] = {}
    for learner, one in works.items():
        for key, added in added_in(one.tries).items():
            by_card.setdefault(_card(key), {})[learner] = added
        for key, added in _shared(one.tries).items():
            by_share.setdefault(key, {})[learner] = added
    # Where there is a card, only what was added on it counts.
    carded = {key.replace("share-", "experiment-", 1) for key in by_card}
    pools = by_card | {key: added for key, added in by_share.items() if key not in carded}
    return [
        Pooled(f"{lesson_id}-p{tag(key)}", one_line(key), pools[key], names, typed.get(key))
        for key in sorted(pools, key=lambda key: (key not in typed, -len(pools[key]), key))
    ]


def _card(pool: str) -> str:
    return f"share-{pool.removeprefix('codes-')}"


def told(entry: AnyEntry | None) -> str:
    return one_line(result_text(entry)) if entry else "unreadable"


def _history(added: Added, groups: Sequence[str]) -> tuple[list[str], str]:
    """The results that a learner replaced, and the one that counts."""
    entries = map(entry_in, added.codes)
    *earlier, now = (
        told(it and replace(it, group=it.group * (it.group in groups))) for it in entries
    )
    if len(earlier) > _MOST_REPLACED:
        earlier[1:-1] = [f"{len(earlier) - 2:,} others"]
    return earlier, now


def _shared(tries: Sequence[Mapping[str, Fields]]) -> dict[str, Added]:
    """The experiments that a lesson with no card gave to `share`."""
    codes: dict[str, list[str]] = {}
    for documents in tries:
        for key, fields in of_kind(kinds.Experiment, documents).items():
            for values in (fields["first"], fields["latest"]):
                codes.setdefault(key, []).append(_code(fields["experiment"], values))
    return {key: Added(tuple(code for code, _ in groupby(some))) for key, some in codes.items()}


def _code(name: str, values: list[int]) -> str:
    try:
        tries = Experiment(name.partition(" ")[0], values)  # Changed rules follow its name.
        return encode(experiment_entry(tries, "n", "", False)) if tries else ""
    except OptionError:
        return ""


def _unlabelled(layer: Bars) -> Bars:
    return layer._replace(bars=tuple(bar._replace(text="") for bar in layer.bars))
