"""How attribute tables open. Only the view changes: files keep their columns and precision."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from qgis.core import QgsConditionalStyle, QgsEditorWidgetSetup, QgsExpression, QgsVectorLayer
from qgis.PyQt.QtGui import QColor, QFont

from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table

if TYPE_CHECKING:
    from nichetune.algorithms.shared.outputs import Style
    from nichetune.engine.store.tuned_model import TunedModel

_DECIMALS = {"Precision": 3, "Min": -1e300, "Max": 1e300, "AllowNull": True, "Style": "SpinBox"}
_LEAST_ROUNDED = 0.01
_NAME_WIDTH = 160
_MARKS = ("selected", "is_default")


def three_decimals(table: Table) -> "Style":
    """Round what is shown, but for p-values and columns of numbers too small to show."""
    rounded = [
        name
        for name, cells in table.columns.items()
        if not name.startswith("p_")
        and any(isinstance(cell, float) and abs(cell) >= _LEAST_ROUNDED for cell in cells)
    ]

    def apply(layer: QgsVectorLayer) -> None:
        for index, field in enumerate(layer.fields()):
            if field.name() in rounded and field.isNumeric():
                layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("Range", _DECIMALS))

    return apply


def ranked(model: "TunedModel") -> "Style":
    """Candidates from the best down, with the selected and the default one marked."""
    from nichetune.engine.report.candidates import candidates

    listed = candidates(model)
    order = ", ".join(QgsExpression.quotedString(row.settings) for row in listed.rows)
    first = ["settings", *_MARKS, "fold", *listed.columns]
    selected, default = model.selection.settings, model.default.candidate.settings

    def apply(layer: QgsVectorLayer) -> None:
        _arrange(layer, first, f'array_find(array({order}), "settings")')
        layer.conditionalStyles().setRowStyles(
            [
                _mark(tr("Default settings"), default, "#fdeccb"),
                _mark(tr("Selected candidate"), selected, "#c7ebdf"),  # the later style wins
            ]
        )

    return apply


def _arrange(layer: QgsVectorLayer, first: Sequence[str], sort_by: str) -> None:
    config = layer.attributeTableConfig()
    config.update(layer.fields())
    place = {name: number for number, name in enumerate(first)}
    config.setColumns(sorted(config.columns(), key=lambda c: place.get(c.name, len(first))))
    config.setColumnWidth(0, _NAME_WIDTH)
    config.setSortExpression(sort_by)
    layer.setAttributeTableConfig(config)


def _mark(name: str, settings: str, colour: str) -> QgsConditionalStyle:
    style = QgsConditionalStyle(QgsExpression.createFieldEqualityExpression("settings", settings))
    font = QFont()
    font.setBold(True)
    style.setName(name)
    style.setFont(font)
    style.setBackgroundColor(QColor(colour))
    style.setTextColor(QColor("black"))  # a dark theme's text would not show on it
    return style
