"""The design of the experiment that tests selection criteria, and the criteria that it compares."""

from dataclasses import dataclass
from enum import Enum

from nichetune.engine.core.text import tr

SIMULATED_RECORDS = 100

_ODD_NUMBERS = tuple(map(float, range(1, 20, 2)))


@dataclass(frozen=True)
class Experiment:
    """What `compare_criteria` simulates and fits. The defaults are Warren and Seifert's (2011).

    Attributes:
        truth_multipliers: A true model is fitted to the real records with each of these.
        multipliers: Those of the candidates that are fitted to the simulated records.
        sample_sizes: The numbers of records to draw from each truth.
        test_percent: The share of them to withhold.
        replicates: The number of draws for each truth and sample size.
        truth_classes, feature_classes: Those of the truths and of the candidates; empty for
            Maxent's default classes for the number of records.
        block_folds: Also compare the rules that cross-validate on blocks, and Maxent's defaults.
        n_background: With fewer than `n_cells`, a record beyond their range can dominate a fit.
        n_cells: Rasters with more valid cells are represented by a sample of this many.
    """

    truth_multipliers: tuple[float, ...] = _ODD_NUMBERS
    multipliers: tuple[float, ...] = _ODD_NUMBERS
    sample_sizes: tuple[int, ...] = (100, 1000)
    test_percent: float = 20.0
    replicates: int = 1
    truth_classes: tuple[str, ...] = ()
    feature_classes: tuple[str, ...] = ()
    block_folds: bool = False
    n_background: int = 20_000
    n_cells: int = 20_000

    def n_training(self, n_records: int) -> int:
        """How many of a trial's records are not withheld."""
        return n_records - round(n_records * self.test_percent / 100)


AS_PUBLISHED = Experiment()
"""The default of every `experiment` argument."""


class Criterion(str, Enum):
    """A way to choose among a trial's candidates. The first five are the paper's."""

    AICC = "aicc"
    BIC = "bic"
    AUC_TRAIN = "auc_train"
    AUC_TEST = "auc_test"
    AUC_DIFF = "auc_diff"
    BLOCK_AUC = "block_auc_val"
    BLOCK_AUC_DIFF = "block_auc_diff"
    BLOCK_OMISSION_THEN_AUC = "block_or_10p_auc_val"
    BLOCK_OMISSION_THEN_BOYCE = "block_or_10p_cbi_val"
    DEFAULT_SETTINGS = "default"

    @property
    def label(self) -> str:
        """A name short enough for an axis."""
        return {
            Criterion.AICC: tr("AICc"),
            Criterion.BIC: tr("BIC"),
            Criterion.AUC_TRAIN: tr("Training AUC"),
            Criterion.AUC_TEST: tr("Test AUC"),
            Criterion.AUC_DIFF: tr("AUC difference"),
            Criterion.BLOCK_AUC: tr("Block AUC"),
            Criterion.BLOCK_AUC_DIFF: tr("Block AUC difference"),
            Criterion.BLOCK_OMISSION_THEN_AUC: tr("Block omission, AUC"),
            Criterion.BLOCK_OMISSION_THEN_BOYCE: tr("Block omission, Boyce"),
            Criterion.DEFAULT_SETTINGS: tr("Default settings"),
        }[self]
