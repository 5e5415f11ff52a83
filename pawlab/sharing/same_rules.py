"""Keeping figures from different rules apart."""

import copy
from collections.abc import Mapping

from pawlab.course.table_rules import TableRules
from pawlab.games.core.options import LUCK
from pawlab.games.engine.game import Game, new_game
from pawlab.games.simulation.results import Results
from pawlab.sharing.codes.entries import Experiment, Setting, setting_of
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import OptionError
from pawlab.workbook.documents import tag


def under(rules: TableRules | None, tries: Experiment) -> Experiment:
    """As its code calls it: "ten_tries with ranks=6", if the lesson's table has been changed."""
    if not (rules and rules.changed):
        return tries
    name, renamed = f"{tries.name} with {rules}", copy.copy(tries)
    if len(name) > MAX_NAME_LENGTH:
        name = f"{tries.name} with rules {tag(rules.changed)}"
    object.__setattr__(renamed, "name", name[:MAX_NAME_LENGTH])
    return renamed


def require_same_rules(sources: Mapping[str, object]) -> None:
    """Of whatever a chart is to set side by side, by label. A plain number knows no rules."""
    known = [(label, one) for label, source in sources.items() for one in _settings(source)]
    for label, setting in known:
        if _without_luck(setting) != _without_luck(known[0][1]):
            raise OptionError(
                f"These cannot go on one chart, because their rules differ. {known[0][0]}: "
                f"{known[0][1]}. {label}: {setting}. Give both the same rules."
            )


def _settings(source: object) -> list[Setting]:
    if isinstance(source, Setting):
        return [source]
    if isinstance(source, Results):
        job = source._job
        return [setting_of(new_game(job.name, len(job.bots), 0, **job.run.options))]
    if isinstance(source, Game):
        return [setting_of(source)]
    if isinstance(source, list | tuple) and source and isinstance(source[0], Game):
        return [setting_of(game) for game in source if isinstance(game, Game)]
    # An experiment with a game, a pool of games, or its values.
    setting = getattr(source, "_setting", None)
    return [setting] if isinstance(setting, Setting) else []


def _without_luck(setting: Setting) -> Setting:
    return setting._replace(unusual=tuple(it for it in setting.unusual if it[0] not in LUCK))
