"""The panel: its widgets, and what a click on each does."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.gui import QgsDockWidget, QgsFileWidget
from qgis.PyQt import QtWidgets
from qgis.PyQt.QtCore import Qt
from qgis.utils import iface

from nichetune.algorithms.shared.base import names_for
from nichetune.algorithms.shared.vocabulary import model_filter
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.parameter_names import use_names
from nichetune.engine.core.requirements import installation_problem
from nichetune.engine.core.text import tr
from nichetune.panel.canvas_map import CanvasMap
from nichetune.panel.plots import CurvePlots, ScorePlot
from nichetune.panel.rasters import RasterChoice
from nichetune.panel.table import DEFAULT, SELECTED, Table
from nichetune.panel.worker import Ticket, Updates, Worker

if TYPE_CHECKING:
    from nichetune.engine.report.candidates import Row
    from nichetune.panel.session import Session


class _Complaints(QgsProcessingFeedback):
    """Keeps an algorithm's warnings and errors."""

    def __init__(self) -> None:
        super().__init__(False)
        self.texts: list[str] = []

    def pushWarning(self, warning: str) -> None:
        self.texts.append(warning)

    def reportError(self, error: str, *_: bool) -> None:
        self.texts.append(error)


class Dock(QgsDockWidget):
    """A model file's candidates as a plot and a table, with the current one's map and curves."""

    def __init__(self) -> None:
        super().__init__(tr("NicheTune candidates"), iface.mainWindow())
        self.setObjectName("NicheTuneCandidates")
        self._session: Session | None = None
        self._row: Row | None = None
        self._saving: tuple[Any, ...] = ()
        self._news = ""
        self._predict = QgsApplication.processingRegistry().createAlgorithmById("nichetune:predict")
        self._predict.starts_from_study = False  # or its help would name other rasters than these
        self._names = names_for(self._predict)
        self._map, self._worker = CanvasMap(iface.mapCanvas()), Worker(self._names)

        self.file, self.rasters, self.score = QgsFileWidget(), RasterChoice(), QtWidgets.QComboBox()
        self.plot, self.table, self.curves = ScorePlot(), Table(), CurvePlots()
        self.status, self.busy = QtWidgets.QLabel(), QtWidgets.QProgressBar()
        self.select = QtWidgets.QPushButton(tr("Select this candidate"))
        self.predict = QtWidgets.QPushButton(tr("Save its map…"))
        self._arrange()

        self.file.lineEdit().editingFinished.connect(self._open_typed)
        self.file.fileChanged.connect(self._open_chosen)
        self.rasters.changed.connect(self._draw)
        self.score.currentIndexChanged.connect(self._refresh)
        self.plot.picked.connect(self.table.pick)
        self.table.picked.connect(self._pick)
        self.select.clicked.connect(self._save_selection)
        self.predict.clicked.connect(self._open_predict)
        self._worker.failed.connect(self._fail)
        self._worker.busy.connect(self.busy.setVisible)
        self.closed.connect(self._stop)
        self.opened.connect(self._draw)
        QgsProject.instance().aboutToBeCleared.connect(self._stop)
        self.open("")

    def _arrange(self) -> None:
        self.file.setFilter(model_filter())
        self.status.setWordWrap(True)
        self.status.setTextFormat(Qt.TextFormat.PlainText)
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        policy = QtWidgets.QSizePolicy.Policy
        self.status.setSizePolicy(policy.Ignored, policy.Preferred)  # or a long path widens it all
        self.busy.setRange(0, 0)
        self.select.setToolTip(tr("Saves a new model file beside this one, which later steps use."))
        curves = QtWidgets.QScrollArea()
        curves.setWidget(self.curves)
        curves.setWidgetResizable(True)
        views = QtWidgets.QSplitter(Qt.Orientation.Vertical)
        for view in (self.plot, self.table, curves):
            views.addWidget(view)
        views.setSizes([3000, 3000, 3600])
        fields, buttons = QtWidgets.QFormLayout(), QtWidgets.QHBoxLayout()
        fields.addRow(tr("Model file"), self.file)
        fields.addRow(tr("Predictors"), self.rasters)
        fields.addRow(tr("Score"), self.score)
        for widget in (self.select, self.predict, self.busy):
            buttons.addWidget(widget)
        buttons.addStretch()
        self.setWidget(QtWidgets.QWidget())
        whole = QtWidgets.QVBoxLayout(self.widget())
        whole.addLayout(fields)
        whole.addWidget(views, 1)
        whole.addWidget(self.status)
        whole.addLayout(buttons)
        self.widget().setMinimumWidth(23 * self.fontMetrics().height())

    def open(self, path: str, news: str = "") -> None:
        """Show a model file. With `news`, it is the open one with another candidate selected."""
        self._stop()
        self._path, self._session, self._row, self._news = path, None, None, news
        self.file.setFilePath(path)
        self.table.clear()
        self.score.clear()
        self.curves.plot((), ())
        self._refresh()
        self.status.setText("" if path else tr("Choose a model file, or tune a model."))
        scratch = QgsProcessingUtils.tempFolder()

        def job(_: Ticket) -> Updates:
            if problem := installation_problem():
                raise NicheTuneError(problem)
            from nichetune.panel.session import Session

            yield partial(self._fill, Session(path, scratch))

        if path:
            self._worker.start(job)

    def shut_down(self) -> None:
        """Let go of the project, before the plugin is unloaded."""
        QgsProject.instance().aboutToBeCleared.disconnect(self._stop)
        self._session = None
        self._stop()

    def _stop(self) -> None:
        if self._session is not None:  # a file that is being opened draws nothing while hidden
            self._worker.cancel()
        self._map.remove()
        self.busy.hide()

    def _open_chosen(self) -> None:
        if not self.file.lineEdit().isModified():  # a path that is being typed is not whole yet
            self._open_typed()

    def _open_typed(self) -> None:
        if self.file.filePath() != self._path:
            self.open(self.file.filePath())

    def _fill(self, session: "Session") -> None:
        self._session, found = session, session.candidates
        if not self._news:
            self.rasters.start_from(session.own_rasters)
        for column, metric in found.columns.items():
            self.score.addItem(metric.title, column)
        self.table.fill(found)
        self.table.pick(next(row for row in found.rows if row.is_selected))

    def _pick(self, row: "Row") -> None:
        self._row = row
        self._refresh()
        self._draw()

    def _refresh(self) -> None:
        row, found = self._row, self._session.candidates if self._session else None
        self.plot.plot(found, self.score.currentData(), row)
        self.predict.setEnabled(row is not None and row.is_fitted)
        can_select = row is not None and row.is_fitted and not row.is_selected
        self.select.setEnabled(can_select and not self._saving)

    def _draw(self) -> None:
        session, row = self._session, self._row
        if session is None or row is None or not self.isVisible():
            return
        if not row.is_fitted:
            self.curves.plot((), ())
        try:
            with use_names(self._names):
                rasters = self.rasters.sources()
            refusal = tr("For a map, tick the model's predictors.")
        except NicheTuneError as error:
            rasters, refusal = [], str(error)

        def job(ticket: Ticket) -> Updates:
            yield partial(self.curves.plot, session.curves(row), session.selected_curves)
            if not rasters:
                raise NicheTuneError(refusal)
            for drawn in session.maps(row, rasters, ticket):
                yield partial(self._show_map, session, row, *drawn)

        self._worker.start(job)

    def _show_map(
        self, session: "Session", row: "Row", path: Path, step: int, warnings: list[str]
    ) -> None:
        self._map.show(path, tr("{name} (preview)", name=row.title), session.style)
        key = tr("{star} is selected, {square} the default.", star=SELECTED, square=DEFAULT)
        coarse = tr("A pixel shows one cell in {step} × {step}.", step=step) if step > 1 else ""
        self._say(f"{session.model.species}: {row.title}.", key, coarse, *warnings)

    def _fail(self, message: str) -> None:
        self._map.remove()  # another candidate's map must not pass for this one's
        self._say(message)

    def _say(self, *sentences: str) -> None:
        is_current = self._row is not None and self._row.is_selected
        self.status.setText(" ".join(filter(None, (self._news * is_current, *sentences))))

    def _save_selection(self) -> None:
        if self._session is None or self._row is None:
            return
        path = self._session.name_for(self._row)
        if not self._session.can_save_beside:
            start = str(Path.home() / Path(path).name)
            path, _ = QtWidgets.QFileDialog.getSaveFileName(
                self, tr("New model file"), start, model_filter()
            )
        if not path:
            return
        algorithm = QgsApplication.processingRegistry().algorithmById("nichetune:selectmodel")
        given = {"MODEL": str(self._session.path), "CANDIDATE": self._row.settings, "OUTPUT": path}
        context, feedback = QgsProcessingContext(), _Complaints()
        context.setProject(QgsProject.instance())  # whose dialogs are to offer the new file
        task = QgsProcessingAlgRunnerTask(algorithm, given, context, feedback)
        task.executed.connect(self._saved)
        self._saving = feedback, context, task  # the task does not keep them alive
        self._refresh()
        QgsApplication.taskManager().addTask(task)

    def _saved(self, succeeded: bool, results: dict[str, Any]) -> None:
        complaints, self._spent, self._saving = self._saving[0].texts, self._saving, ()
        if succeeded:
            news = tr(
                "Saved as {name}, which dialogs now offer.", name=Path(results["OUTPUT"]).name
            )
            self.open(results["OUTPUT"], " ".join([news, *complaints]))
        else:
            self._refresh()
            self.status.setText(" ".join(complaints))

    def _open_predict(self) -> None:
        from qgis import processing

        if self._session is not None and self._row is not None:
            given = {"MODEL": str(self._session.path), "CANDIDATE": self._row.settings}
            given["PREDICTORS"] = self.rasters.checkedItemsData()
            self._dialog = processing.createAlgorithmDialog(self._predict, given)
            self._dialog.show()
