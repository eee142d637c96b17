"""A model file as a scikit-learn estimator. This module needs scikit-learn."""

from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.base import BaseEstimator, ClassifierMixin

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import listing
from nichetune.engine.evaluation.metrics import auc
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel

_ROWS_COMPARED = 1000


class NicheEstimator(ClassifierMixin, BaseEstimator):
    """One fitted candidate, for elapid's raster tools and scikit-learn's inspection tools.

    As in elapid, `predict` gives suitability and `score` is the AUC. A data frame's columns are
    matched by name. An array is refused if its values show that its columns are in another order.

    Attributes:
        model: A model or its file.
        candidate: The model's candidate; "" is the selected one.
        scale: The scale of the suitability.
        clamp: Hold predictors within their training ranges.
        feature_names_in_: The predictors, in the order that an array's columns must have.

    Example:
        >>> nt.NicheEstimator("montana.nichetune").predict([[12, 15, 2000, 50, 1]]).shape
        (1,)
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
        raise user_error("This model is already fitted. Call tune to fit another.")

    def predict(self, x: Any) -> Floats:
        """Each row's suitability; NaN for a row with a missing value."""
        names = self.feature_names_in_.tolist()
        is_named = hasattr(x, "columns") and set(names) <= set(x.columns)
        values = np.asarray(x[names] if is_named else x, dtype=float)
        if values.shape[1:] != (len(names),) or (hasattr(x, "columns") and not is_named):
            raise user_error(
                "The model needs these columns: {names}.", names=listing(names, len(names))
            )
        outcome = self.model_.outcome(self.candidate)
        suitability = self.model_.suitability([outcome], Scale(self.scale), self.clamp)
        whole = np.isfinite(values).all(axis=1)
        if not is_named and whole.any():
            self._require_order(values[whole])
        result = np.full(len(values), np.nan)
        result[whole] = suitability(values[whole])[0]
        return result

    def _require_order(self, values: Floats) -> None:
        order = _evident_order(self.model_, values)
        if (moved := order != np.arange(len(order))).any():
            names = self.feature_names_in_
            raise user_error(
                "By their values, the columns or bands given as {expected} hold {found}. Put "
                "them in the order {names}, or match them by name with a data frame or "
                "nichetune:predict.",
                expected=listing(names[moved]),
                found=listing(names[order[moved]]),
                names=listing(names, len(names)),
            )

    def predict_proba(self, x: Any) -> Floats:
        """One minus the suitability, and the suitability, on a scale from 0 to 1."""
        present = self.predict(x) / (100 if Scale(self.scale) is Scale.CUMULATIVE else 1)
        return np.column_stack([1 - present, present])

    def score(self, x: Any, y: Any) -> float:
        """The AUC of the rows where y is 1 against the rest."""
        suitability, present = self.predict(x), np.asarray(y).ravel() == 1
        if np.isnan(suitability).any():
            raise user_error("Some rows lack a predictor's value. Drop them first.")
        return auc(suitability[present], Ranked.of(suitability[~present]))


def _evident_order(model: TunedModel, values: Floats) -> Ints:
    """The predictor that each column holds: its own, unless training ranges clearly say otherwise.

    A scenario may leave the ranges, so another order must fit them, and the given one must put
    either a column a whole range away or every column that moves mostly outside.
    """
    values, own = values[:: 1 + len(values) // _ROWS_COMPARED], np.arange(values.shape[1])
    outside, far = np.empty((len(own), len(own))), np.empty(len(own), bool)
    for i, (predictor, seen) in enumerate(zip(model.samples.predictors, model.seen, strict=True)):
        if predictor.categorical:
            outside[:, i] = 1 - np.isin(values, seen).mean(axis=0)
            far[i] = outside[i, i] > 0.5
        else:
            low, high = seen
            outside[:, i] = ((values < low) | (values > high)).mean(axis=0)
            far[i] = not 2 * low - high <= np.median(values[:, i]) <= 2 * high - low
    cost = np.where(outside > 0.5, np.inf, outside + 0.01)  # in a tie, a column stays
    np.fill_diagonal(cost, outside.diagonal())
    order = linear_sum_assignment(cost)[1]
    moved = order != own
    return order if far[moved].any() or (outside.diagonal()[moved] > 0.5).all() else own
