"""The sortable table of candidates."""

from html import escape
from textwrap import fill
from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from nichetune.engine.core.text import tr

if TYPE_CHECKING:
    from nichetune.engine.report.candidates import Candidates, Row

SELECTED, DEFAULT = "★", "□"


class _Item(QTreeWidgetItem):
    def __init__(self, row: "Row", found: "Candidates") -> None:
        marks = SELECTED * row.is_selected + DEFAULT * row.is_default
        super().__init__([f"{row.title} {marks}".strip(), *row.texts.values()])
        self.row = row
        self._keys = [(found.lines.index(row.line), row.place), *map(row.scores.get, found.columns)]
        for column in range(self.columnCount()):
            font = self.font(column)
            font.setBold(row.is_selected)
            self.setFont(column, font)
            self.setToolTip(column, row.note and f"<p>{escape(row.note)}</p>")
            if column:
                self.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)

    def __lt__(self, other: "_Item") -> bool:
        """By the numbers, not their rounded texts. Empty cells go last in either order."""
        header = self.treeWidget().header()
        column = header.sortIndicatorSection()
        ours, theirs = self._keys[column], other._keys[column]
        if ours is None or theirs is None:
            if header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder:
                return ours is not None
            return theirs is not None
        return ours < theirs


class Table(QTreeWidget):
    """A row a candidate, from the best down until a header is clicked."""

    picked = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.currentItemChanged.connect(lambda item, _: item and self.picked.emit(item.row))

    def fill(self, found: "Candidates") -> None:
        """Show a model's candidates."""
        self.setSortingEnabled(False)
        self.clear()
        self.setColumnCount(1 + len(found.columns))
        titles = (fill(each.title, 12, break_long_words=False) for each in found.columns.values())
        self.setHeaderLabels([tr("Candidate"), *titles])
        self._items = {row.settings: _Item(row, found) for row in found.rows}
        self.addTopLevelItems(list(self._items.values()))
        self.header().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)

    def pick(self, row: "Row") -> None:
        """Go to a candidate, as a click on it would."""
        self.setCurrentItem(self._items[row.settings])
