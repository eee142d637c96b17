"""Cleaning a table of points."""

from nichetune.engine.samples.tally import Reason as Reason
from nichetune.engine.samples.tally import RowFilter as RowFilter
from nichetune.engine.samples.tally import Tally as Tally
