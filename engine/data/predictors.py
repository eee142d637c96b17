"""What a predictor is, apart from where its values come from."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Predictor:
    """An environmental variable. Models and rasters are matched by its name."""

    name: str
    categorical: bool = False
    labels: Mapping[float, str] = field(default_factory=dict)
    """The names of a categorical predictor's classes, where they are known."""
    by_position: bool | None = field(default=None, compare=False)
    """Whether the name is only a file's name and a band's number; None if that is not recorded."""

    def label(self, value: float) -> str:
        """A class's name, or its number."""
        return self.labels.get(value) or f"{value:.15g}"
