"""The numbered figures and tables of one page, and the files that they go into."""

from collections.abc import Collection, Mapping
from pathlib import Path

from matplotlib.figure import Figure

from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import prose
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.report import figures, page


class Sheet:
    """Collects a page from top to bottom."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._blocks: list[page.Html] = []
        self._figures: dict[str, Figure] = {}
        self._n_tables = 0
        self._links: list[page.Html] = []

    def section(self, anchor: str, title: str) -> None:
        """Start a section, which the list of contents links to."""
        self._links.append(page.link(f"#{anchor}", title))
        self.add(page.heading(title, 2, anchor))

    def add(self, *blocks: page.Html) -> None:
        """Add any blocks."""
        self._progress.check()
        self._blocks += blocks

    def say(self, *sentences: str, quiet: bool = False) -> None:
        """Add a paragraph of those sentences that are not empty."""
        self.add(page.paragraph(prose(sentences), quiet=quiet))

    def figure(self, name: str, drawing: Figure, title: str, *sentences: str) -> None:
        """Add a figure, which is saved under `name`."""
        self._figures[name] = drawing
        head = tr("Figure {number}. {title}.", number=len(self._figures), title=title)
        caption = page.strong(head), " ", prose(sentences)
        self.add(figures.embed(drawing, *caption, description=title))

    def table(
        self,
        rows: Table,
        *sentences: str,
        headers: Mapping[str, str] | None = None,
        formats: Mapping[str, str] | None = None,
        marked: Collection[int] = (),
    ) -> None:
        """Add a table, whose name is its title."""
        self._n_tables += 1
        head = tr("Table {number}. {title}.", number=self._n_tables, title=rows.name)
        caption = page.strong(head), " ", prose(sentences)
        self.add(page.table(rows, *caption, headers=headers, formats=formats, marked=marked))

    def write(self, path: Path, title: str, *opening: page.Html) -> None:
        """Write the page: its opening, the list of contents, then the sections."""
        page.write_page(path, title, *opening, page.element("nav", *self._links), *self._blocks)

    def save_figures(self, folder: PathLike, staging: Staging) -> None:
        """Stage every figure as SVG and as PNG."""
        for name, drawing in self._figures.items():
            for kind in ("svg", "png"):
                self._progress.check()
                figures.save_figure(drawing, staging.path_for(Path(folder, f"{name}.{kind}")))
