"""The plot of the candidates, and the response curves.

Qt paints them: matplotlib would hold up the window at each click, and ignore its theme.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr
from nichetune.panel.table import SELECTED

if TYPE_CHECKING:
    from nichetune.engine.evaluation.curves import Curve
    from nichetune.engine.report.candidates import Candidates, Row

_Align = Qt.AlignmentFlag
_GREY, _FAINT = QColor("#909090"), QColor(144, 144, 144, 60)
_COLOURS = DISTINCT[:6]
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)
_CURVE_WIDTH, _CURVE_HEIGHT = 7, 5  # in lines of text


class _Painter(QPainter):
    """With the widget's own colours, and a smaller font."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.fillRect(widget.rect(), widget.palette().base())
        font = widget.font()
        font.setPointSizeF(0.85 * widget.fontInfo().pointSizeF())
        self.setFont(font)
        self.ink, self.line = widget.palette().text().color(), self.fontMetrics().height()

    def text(self, x: float, y: float, width: float, text: str, align: Any) -> None:
        self.setPen(self.ink)
        text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))
        self.drawText(QRectF(x, y, width, self.line), align, text)

    def path(self, points: Iterable[QPointF], pen: QPen) -> None:
        self.setPen(pen)
        self.drawPolyline(QPolygonF(list(points)))


@contextmanager
def _painting(widget: QWidget) -> Iterator[_Painter]:
    painter = _Painter(widget)
    try:
        yield painter
    finally:
        painter.end()


def _share(value: float, low: float, high: float) -> float:
    return (value - low) / (high - low) if high > low else 0.5


def _point(box: QRectF, across: float, up: float) -> QPointF:
    return QPointF(box.left() + across * box.width(), box.bottom() - up * box.height())


class ScorePlot(QWidget):
    """One score against the method's last parameter; its others make the lines."""

    picked = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self._found: Candidates | None = None
        self._column, self._current = "", ""
        self.points: list[tuple[Row, QPointF]] = []
        self.setMinimumHeight(8 * self.fontMetrics().height())

    def plot(self, found: "Candidates | None", column: str, current: "Row | None") -> None:
        """Plot a score, with a ring around the current candidate."""
        self._found, self._column = found, column
        self._current = current.settings if current else ""
        self.update()

    def mousePressEvent(self, event: Any) -> None:
        """Pick the nearest candidate."""
        if self.points:
            here = QPointF(event.pos())
            self.picked.emit(min(self.points, key=lambda pair: QLineF(here, pair[1]).length())[0])

    def paintEvent(self, event: Any) -> None:
        """Called by Qt."""
        self.points = []
        with _painting(self) as painter:
            if self._found and self._column in self._found.columns:
                self._paint(painter, self._found)

    def _paint(self, painter: _Painter, found: "Candidates") -> None:
        column, line = self._column, painter.line
        box = QRectF(self.rect()).adjusted(3.2 * line, 1.8 * line, -0.3 * line, -2.5 * line)
        # The differences that matter are near 0, and the worst candidate may be hundreds away.
        stretch = math.asinh if column.startswith("delta") else float
        rows = sorted((row for row in found.rows if column in row.scores), key=lambda r: r.place)
        low, high = (end(row.scores[column] for row in rows) for end in (min, max))

        def at(place: float, value: float) -> QPointF:
            up = _share(stretch(value), stretch(low), stretch(high))
            return _point(box, (place + 0.5) / len(found.ticks), up)

        steps = (2, 10, 100, 1000) if stretch is math.asinh else ((low + high) / 2,)
        above = -math.inf
        for value in (high, *(step for step in reversed(steps) if low < step < high), low):
            if (y := at(0, value).y()) > above + line:
                painter.path([QPointF(box.left(), y), QPointF(box.right(), y)], QPen(_FAINT))
                text = format(value, found.columns[column].format)
                painter.text(0, y - line / 2, box.left() - 3, text, _Align.AlignRight)
                above = y
        room = box.width() / len(found.ticks)
        every = math.ceil(2.2 * line / room)
        for place, tick in list(enumerate(found.ticks))[::every]:
            left = at(place - every / 2, low).x()
            painter.text(left, box.bottom() + 0.5 * line, every * room, tick, _Align.AlignHCenter)
        painter.text(box.left(), self.height() - line, box.width(), found.axis, _Align.AlignHCenter)

        self.points = [(row, at(row.place, row.scores[column])) for row in rows]
        self._paint_lines(painter, found)
        for row, point in self.points:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(painter.ink, 1.5))
            if row.is_default:
                painter.drawRect(QRectF(point.x() - 5, point.y() - 5, 10, 10))
            if row.settings == self._current:
                painter.drawEllipse(point, 8, 8)
            if row.is_selected:
                painter.text(point.x() - 20, point.y() - line / 2, 40, SELECTED, _Align.AlignCenter)

    def _paint_lines(self, painter: _Painter, found: "Candidates") -> None:
        left = 6.0
        for number, name in enumerate(found.lines):
            lap, place = divmod(number, len(_COLOURS))
            pen = QPen(QColor(_COLOURS[place]), 1.5, _DASHES[lap % len(_DASHES)])
            points = [point for row, point in self.points if row.line == name]
            painter.path(points if found.axis else [], pen)
            painter.setBrush(pen.color())
            for point in points:
                painter.drawEllipse(point, 2, 2)
            if name and points:
                middle = 2 + painter.line / 2
                painter.path([QPointF(left, middle), QPointF(left + 12, middle)], pen)
                width = painter.fontMetrics().horizontalAdvance(name) + 8
                painter.text(left + 15, 2, width, name, _Align.AlignLeft)
                left += 15 + width


class CurvePlots(QWidget):
    """A candidate's response curves over the training ranges, on the selected one's in grey."""

    def __init__(self) -> None:
        super().__init__()
        self.curves: Sequence[Curve] = ()
        self._selected: Sequence[Curve] = ()

    def plot(self, curves: Sequence["Curve"], selected: Sequence["Curve"]) -> None:
        """Show these curves."""
        self.curves, self._selected = curves, selected
        self.resizeEvent(None)
        self.update()

    def _layout(self) -> tuple[int, int]:
        line = self.fontMetrics().height()
        return max(1, self.width() // (_CURVE_WIDTH * line)), _CURVE_HEIGHT * line

    def resizeEvent(self, event: Any) -> None:
        """Take the height that the rows need; the panel scrolls."""
        n_columns, height = self._layout()
        header = self.fontMetrics().height()
        self.setMinimumHeight(header + height * math.ceil(len(self.curves) / n_columns))

    def paintEvent(self, event: Any) -> None:
        """Called by Qt."""
        n_columns, height = self._layout()
        width = self.width() / n_columns
        with _painting(self) as painter:
            line = painter.line
            if self.curves:
                title = tr("Suitability from 0 to 1. Grey is the selected candidate.")
                painter.text(6, 2, self.width() - 6, title, _Align.AlignLeft)
            for index, curve in enumerate(self.curves):
                down, across = divmod(index, n_columns)
                cell = QRectF(across * width, line + 4 + down * height, width, height)
                box = cell.adjusted(6, line + 2, -6, -line - 4)
                name = curve.predictor.name
                painter.text(box.left(), cell.top(), box.width(), name, _Align.AlignLeft)
                painter.setPen(_FAINT)
                painter.drawRect(box)
                if curve.in_range.any():
                    draw = _bars if curve.predictor.categorical else _lines
                    draw(painter, box, curve, self._selected[index])


def _lines(painter: _Painter, box: QRectF, curve: "Curve", selected: "Curve") -> None:
    values = curve.values[curve.in_range].tolist()
    low, high = values[0], values[-1]
    for each, pen in ((selected, QPen(_GREY, 1)), (curve, QPen(QColor(DISTINCT[0]), 2))):
        pairs = zip(values, each.clamped[curve.in_range].tolist(), strict=True)
        painter.path((_point(box, _share(x, low, high), y) for x, y in pairs), pen)
    for value, align in ((low, _Align.AlignLeft), (high, _Align.AlignRight)):
        text = f"{float(f'{value:.3g}'):g}"
        painter.text(box.left(), box.bottom() + 1, box.width(), text, align)


def _bars(painter: _Painter, box: QRectF, curve: "Curve", selected: "Curve") -> None:
    count = len(curve.values)
    for place, value in enumerate(curve.values.tolist()):
        for each, start, end, colour in (
            (curve, 0.1, 0.65, DISTINCT[0]),
            (selected, 0.65, 0.9, _GREY),
        ):
            top = _point(box, (place + start) / count, float(each.clamped[place]))
            painter.fillRect(QRectF(top, _point(box, (place + end) / count, 0)), QColor(colour))
        left, name = _point(box, place / count, 0).x(), curve.predictor.label(value)
        painter.text(left, box.bottom() + 1, box.width() / count, name, _Align.AlignHCenter)
