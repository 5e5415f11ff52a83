"""Charts in one line. Each shows as a picture, with its numbers in a fold-out table."""

from pawlab.charts.basic import bars, histogram, lines
from pawlab.charts.chart import Chart

__all__ = ["Chart", "bars", "histogram", "lines"]
