"""Charts in one line. Each shows as a picture, with its numbers in a fold-out table."""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = ["Chart", "bars", "histogram", "lines"]

if _typing.TYPE_CHECKING:
    from pawlab.charts.basic import bars, histogram, lines
    from pawlab.charts.chart import Chart
else:
    __getattr__, __dir__ = _public_names(
        __name__, {"charts.basic": "bars histogram lines", "charts.chart": "Chart"}
    )
