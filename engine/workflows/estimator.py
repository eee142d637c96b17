"""A model file as a scikit-learn estimator. This module needs scikit-learn."""

from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import listing, tr
from nichetune.engine.evaluation.metrics import auc
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


class NicheEstimator(ClassifierMixin, BaseEstimator):
    """One fitted candidate, for elapid's raster tools and scikit-learn's inspection tools.

    As in elapid, `predict` gives suitability and `score` is the AUC. A data frame's columns are
    matched by name; an array's must be in the order of `feature_names_in_`.
    """

    classes_ = np.array([0, 1])

    def __init__(
        self,
        model: TunedModel | PathLike,
        candidate: str = "",
        scale: Scale = Scale.CLOGLOG,
        clamp: bool = True,
    ) -> None:
        self.model, self.candidate, self.scale, self.clamp = model, candidate, scale, clamp
        self._read()

    def set_params(self, **params: Any) -> "NicheEstimator":
        """Change some of the arguments; another model is read at once."""
        super().set_params(**params)
        if "model" in params:
            self._read()
        return self

    def _read(self) -> None:
        self.model_ = read_model(self.model)
        names = [predictor.name for predictor in self.model_.samples.predictors]
        self.feature_names_in_, self.n_features_in_ = np.array(names, dtype=object), len(names)

    def fit(self, x: Any, y: Any = None) -> "NicheEstimator":
        """Refuse: ignoring new data would make cross-validation scores silently wrong."""
        raise NicheTuneError(tr("This model is already fitted. Call tune to fit another."))

    def predict(self, x: Any) -> Floats:
        """Each row's suitability; NaN for a row with a missing value."""
        names = self.feature_names_in_.tolist()
        is_named = hasattr(x, "columns") and set(names) <= set(x.columns)
        values = np.asarray(x[names] if is_named else x, dtype=float)
        if values.shape[1:] != (len(names),) or (hasattr(x, "columns") and not is_named):
            raise NicheTuneError(
                tr("The model needs these columns: {names}.", names=listing(names, len(names)))
            )
        outcome = self.model_.outcome(self.candidate)
        suitability = self.model_.suitability([outcome], Scale(self.scale), self.clamp)
        whole = np.isfinite(values).all(axis=1)
        result = np.full(len(values), np.nan)
        result[whole] = suitability(values[whole])[0]
        return result

    def predict_proba(self, x: Any) -> Floats:
        """One minus the suitability, and the suitability, on a scale from 0 to 1."""
        present = self.predict(x) / (100 if Scale(self.scale) is Scale.CUMULATIVE else 1)
        return np.column_stack([1 - present, present])

    def score(self, x: Any, y: Any) -> float:
        """The AUC of the rows where y is 1 against the rest."""
        suitability, present = self.predict(x), np.asarray(y).ravel() == 1
        if np.isnan(suitability).any():
            raise NicheTuneError(tr("Some rows lack a predictor's value. Drop them first."))
        return auc(suitability[present], np.sort(suitability[~present]))
