"""Virtual species whose niches are known, because they are written here."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.simulation.landscape import CLIMATE, SOIL


@dataclass(frozen=True)
class VirtualSpecies:
    """A niche that is a bell curve on some climate variables, times a liking for some soils."""

    name: str
    n_records: int
    bells: Mapping[str, tuple[float, float]]
    """For a climate variable, the optimum and the standard deviation."""
    soils: Mapping[str, float] = field(default_factory=dict)
    """How many times better than other soils each of these is."""

    def suitability(self, climate: Floats, soil: Floats) -> Floats:
        """The true suitability, from 0 to 1."""
        exponent = np.zeros(len(soil))
        for predictor, values in zip(CLIMATE, climate, strict=True):
            if predictor.name in self.bells:
                optimum, width = self.bells[predictor.name]
                exponent -= ((values - optimum) / width) ** 2 / 2
        for code, name in SOIL.labels.items():
            exponent[soil == code] += np.log(self.soils.get(name, 1.0))
        return np.exp(exponent) / max(self.soils.values(), default=1.0)

    @property
    def niche(self) -> str:
        """The niche as a formula in words."""
        bells = (f"{name} {mean:g} ± {width:g}" for name, (mean, width) in self.bells.items())
        return "; ".join([*bells, *(f"{name} × {gain:g}" for name, gain in self.soils.items())])


SPECIES = (
    VirtualSpecies("Virtualis montana", 120, {"bio1": (15, 2.2), "bio12": (2000, 650)}),
    VirtualSpecies("Virtualis arida", 70, {"bio1": (23, 2.5), "bio12": (700, 160)}),
    VirtualSpecies("Virtualis pluvialis", 90, {"bio1": (22, 2), "bio12": (2400, 450)}),
    VirtualSpecies("Virtualis calcicola", 60, {"bio1": (21, 2.5)}, {"Limestone": 12}),
    VirtualSpecies("Virtualis littoralis", 45, {"bio7": (12.5, 1.2)}, {"Sand": 5, "Alluvium": 2}),
    VirtualSpecies("Virtualis borealis", 55, {"bio1": (22, 3.5), "bio15": (66, 5)}),
    VirtualSpecies("Virtualis communis", 300, {"bio1": (21, 4), "bio12": (1400, 600)}),
    VirtualSpecies("Virtualis rara", 18, {"bio1": (18, 2.5)}, {"Serpentine": 25}),
)
