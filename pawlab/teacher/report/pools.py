"""The class's results, pooled from what each learner added on a card."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby
from statistics import fmean
from typing import NamedTuple
from urllib.parse import quote

from pawlab.charts.chart import Chart
from pawlab.charts.drawing import plot_picture
from pawlab.charts.plot import Bars, Layer
from pawlab.drawing.svg import svg
from pawlab.exercises.kinds.unmarked import Truth
from pawlab.sharing.codes.added import About, Added, added_in, entry_in
from pawlab.sharing.codes.code_format import encode
from pawlab.sharing.codes.entries import Entry, Trial, result_text
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.code_search import Found
from pawlab.sharing.pools.counting import class_of
from pawlab.sharing.pools.export_reading import Page
from pawlab.sharing.pools.groups import agreed_groups
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.pool_charts import pool_chart
from pawlab.sharing.share import experiment_entry
from pawlab.support.errors import OptionError
from pawlab.teacher.marking.answers import one_line
from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.pieces import card, fold, learners, note
from pawlab.workbook.documents import Fields, kind_of, tag

_CHART_WIDTH, _MOST_POOLS, _MOST_LABELLED, _MOST_REPLACED = 500, 12, 6, 5


class Pooled(NamedTuple):
    id: str
    document: str
    about: About
    counted: dict[str, Entry]
    """By learner."""
    left_out: dict[str, list[str]]
    """Learners, by what is wrong with their codes."""
    replaced: dict[str, list[Entry | None]]
    """All the results of each learner who replaced one, the latest last."""

    @property
    def gap(self) -> float | None:
        """What an experiment with two groups estimates: the second's mean, less the first's."""
        groups, named = Pool(list(self.counted.values()), []).groups, self.about.groups or ()
        if not (self.about.estimates and len(named) == 2 and groups.keys() >= set(named)):
            return None
        return fmean(groups[named[1]]) - fmean(groups[named[0]])


def pooled(work: LessonWork) -> list[Pooled]:
    """The largest first."""
    by_card: dict[str, dict[str, Added]] = {}
    by_share: dict[str, dict[str, Added]] = {}
    for learner, one in work.works.items():
        for key, added in added_in(one.tries).items():
            by_card.setdefault(f"share-{key.removeprefix('codes-')}", {})[learner] = added
        for key, added in _shared(one.tries).items():
            by_share.setdefault(key, {})[learner] = added
    # Where there is a card, only what was added on it counts.
    carded = {key.replace("share-", "experiment-", 1) for key in by_card}
    pools = by_card | {key: added for key, added in by_share.items() if key not in carded}
    keys = sorted(pools, key=lambda key: (-len(pools[key]), key))
    return [_counted(work, key, pools[key]) for key in keys]


def estimate_of(work: LessonWork, prediction: str) -> float | None:
    """How a prediction turned out in the class's own experiment with two groups."""
    gaps = (one.gap for one in pooled(work) if one.about.estimates == prediction)
    return next((gap for gap in gaps if gap is not None), None)


def pool_cards(work: LessonWork, with_truth: bool = True) -> Iterator[tuple[str, str]]:
    """Each with its id."""
    found = pooled(work)
    for one in found[:_MOST_POOLS]:
        yield one.id, _card(work, one, with_truth)
    if more := len(found[_MOST_POOLS:]):
        yield "", note(f"Smaller experiments that are not drawn: {more:,}.")


def why_no_pool(work: LessonWork) -> str:
    if not work.works or any(one.tries for one in work.works.values()):
        return ""
    advice = "To chart any codes in them, give their folder to <code>pawlab.pool</code>."
    return note(f"These notebooks hold no workbook. {advice}")


def _shared(tries: Sequence[Mapping[str, Fields]]) -> dict[str, Added]:
    """The experiments that a lesson with no card gave to `share`."""
    codes: dict[str, list[str]] = {}
    for documents in tries:
        for key, fields in documents.items():
            for run in ("first", "latest") if kind_of(key) == "experiment" else ():
                codes.setdefault(key, []).append(_code(fields["experiment"], fields[run]))
    return {key: Added(tuple(code for code, _ in groupby(some))) for key, some in codes.items()}


def _code(name: str, values: list[int]) -> str:
    try:
        tries = Experiment(name, values)
        return encode(experiment_entry(tries, "n", "", False)) if tries else ""
    except OptionError:
        return ""


def _counted(work: LessonWork, key: str, added: dict[str, Added]) -> Pooled:
    """The workbook says whose a result is, so each is signed afresh: two Mias are two learners."""
    owners = {f"n{number}": who for number, who in enumerate(added)}
    entries = [replace(it, name=name) for name, who in owners.items() if (it := added[who].entry)]
    # The commonest, so that one learner who edits a card does not change it for the class.
    abouts = Counter(one.about for one in added.values() if one.about)
    about = abouts.most_common(1)[0][0] if abouts else About()
    groups = about.groups
    if groups is None:
        groups = tuple(agreed_groups(entries, (one.groups for one in added.values())))
    page = Page("", is_vouched=True)
    result = class_of([(page, Found(0, "", entry)) for entry in entries], None, groups)
    kinds = {owners[problem.name]: problem.kind for problem in result.problems}
    counted = {owners[entry.name]: entry for entry in result}
    left_out: dict[str, list[str]] = {}
    for who in added:
        if who not in counted:
            left_out.setdefault(kinds.get(who, "damaged"), []).append(who)
    replaced = {
        who: [
            replace(entry, group=entry.group * (entry.group in groups)) if entry else None
            for entry in map(entry_in, one.codes)
        ]
        for who, one in added.items()
        if len(one.codes) > 1
    }
    return Pooled(f"{work.id}-p{tag(key)}", one_line(key), about, counted, left_out, replaced)


def _card(work: LessonWork, one: Pooled, with_truth: bool) -> str:
    names, about = work.names, _about(work, one)
    body = _results(work, one, about, with_truth) if one.counted else ""
    for kind, who in sorted(one.left_out.items()):
        body += note(f"Not counted ({kind}): {learners(len(who))}. {names.of(who, one.document)}")
    body += _replacements(work, one)
    if names.are_kept and one.counted:
        rows = "".join(
            f"<li>{names.of([who], one.document)} {_told(one.counted[who])}</li>"
            for who in names.in_order(one.counted)
        )
        each = fold(f"{one.id}-each", "Each learner's result", f'<ul class="each">{rows}</ul>')
        body += f'<div class="named">{each}</div>'
    return card(one.id, f"<h4><span>{escape(about.title)}</span></h4>", body)


def _replacements(work: LessonWork, one: Pooled) -> str:
    """For the teacher alone: the projector would point at a learner."""
    if not (work.names.are_kept and one.replaced):
        return ""
    rows = "".join(
        f"<li>{work.names.of([who], one.document)} {_history(one.replaced[who])}</li>"
        for who in work.names.in_order(one.replaced)
    )
    heading = note(f"{learners(len(one.replaced))} replaced a result.")
    return f'{heading}<ul class="named replaced">{rows}</ul>'


def _history(entries: list[Entry | None]) -> str:
    *earlier, now = map(_told, entries)
    if len(earlier) > _MOST_REPLACED:
        earlier[1:-1] = [f"{len(earlier) - 2:,} others"]
    return f"was {'; then '.join(earlier)}; now <b>{now}</b>"


def _about(work: LessonWork, one: Pooled) -> About:
    """With a title, and texts that can go in a picture."""
    setting = next((entry._setting for entry in one.counted.values()), None)
    name = setting.title if isinstance(setting, Trial) else str(setting or "Results")
    texts = one.about.title or name[:1].upper() + name[1:], one.about.x_label, *one.about.x_names
    title, x_label, *x_names = (work.names.blanked(one_line(text)) for text in texts)
    return one.about._replace(title=title, x_label=x_label, x_names=tuple(x_names))


def _truth(work: LessonWork, prediction: str) -> Truth | None:
    """A number, if the whole class was asked to predict the same one."""
    guesses = (it for it in work.questions if it.asked.question == prediction)
    truths = [it.key.truth for guess in guesses for it in guess.versions if it.key.truth]
    is_one = len({truth.value for truth in truths}) == 1
    return truths[0] if is_one and isinstance(truths[0].value, int | float) else None


def _results(work: LessonWork, one: Pooled, about: About, with_truth: bool) -> str:
    entries = [
        replace(entry, group=work.names.blanked(one_line(entry.group)))
        for entry in one.counted.values()
    ]
    setting = entries[0]._setting
    is_yes_or_no = isinstance(setting, Trial) and setting.yes_or_no
    truth = _truth(work, about.estimates) if with_truth else None
    exact = truth.value if truth and about.draw_truth else None
    values = [value for entry in entries for value in entry.values]
    shown = "{:.1%}" if is_yes_or_no else "{:.2f}"
    mean = f"<b>{shown.format(fmean(values))}</b>"
    summary = f"{sum(values):,} of {len(values):,}, or {mean}" if is_yes_or_no else f"mean {mean}"
    summary = f"From {learners(len(entries))}: {summary}."
    if (gap := one.gap) is not None:
        first, second = (work.names.text(one_line(group)) for group in about.groups or ())
        summary += f" “{second}” minus “{first}”: <b>{shown.format(gap)}</b>."
    if truth:
        summary += f" {work.names.text(truth.label)}: <b>{shown.format(truth.value)}</b>."
    try:
        chart = pool_chart(entries, "The class", None, exact, None, None, with_bots=False)
    except OptionError as error:  # Such as more groups than a chart can tell apart.
        return f"<p>{summary}</p>{note(escape(str(error)))}"
    return f"{_image(chart, about)}<p>{summary}</p>{_numbers(chart, one.id)}"


def _image(chart: Chart, about: About) -> str:
    x = chart._plot.x
    x = x._replace(label=about.x_label or x.label)
    if len(about.x_names) == len(x.names):
        x = x._replace(names=about.x_names)
    alt = f"Chart: {about.title}. {chart._plot.y.label} by {x.label}. The numbers follow."
    layers = chart._plot.layers
    if sum(len(layer.bars) for layer in layers if isinstance(layer, Bars)) > _MOST_LABELLED:
        layers = tuple(map(_unlabelled, layers))
    picture = plot_picture(
        replace(chart._plot, x=x, layers=layers, height=180), alt, _CHART_WIDTH, is_framed=False
    )
    address = quote(svg(picture), safe="/:=',()")
    size = f'width="{picture.width:.0f}" height="{picture.height:.0f}"'
    return f'<img src="data:image/svg+xml,{address}" {size} alt="{escape(alt)}">'


def _unlabelled(layer: Layer) -> Layer:
    """Over narrow bars, figures would be too small to read from the back of a room."""
    if not isinstance(layer, Bars):
        return layer
    return layer._replace(bars=tuple(bar._replace(text="") for bar in layer.bars))


def _numbers(chart: Chart, pool_id: str) -> str:
    head = "".join(f'<th scope="col">{escape(column)}</th>' for column in chart.columns)
    rows = "".join(
        f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in chart._cells()
    )
    table = f'<div class="prose"><table><tr>{head}</tr>{rows}</table></div>'
    return fold(f"{pool_id}-numbers", "The numbers", table)


def _told(entry: Entry | None) -> str:
    return escape(one_line(result_text(entry))) if entry else "unreadable"
