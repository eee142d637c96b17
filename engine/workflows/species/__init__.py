"""Tune many species in one run that can be resumed, on this computer or on a Dask cluster."""

from nichetune.engine.workflows.species.plan import Batch, Products, Status
from nichetune.engine.workflows.species.run import tune_species

__all__ = ["Batch", "Products", "Status", "tune_species"]
