"""Exchange models with Maxent's Java program, through its lambdas files."""

from pathlib import Path

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.store.lambdas_export import (
    lambdas_of,
    warn_of_precision,
)
from nichetune.engine.store.lambdas_import import model_from
from nichetune.engine.store.lambdas_text import parse_lambdas
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


def import_lambdas(path: PathLike, species: str = "", progress: Progress = LOGGED) -> TunedModel:
    """Read a model of Maxent's Java program, to predict with it or evaluate it here.

    The species is by default the file's name. The model holds no samples, so steps that need
    them, cumulative output among them, refuse it.

    Args:
        path: The lambdas file.
        species: The species' name.
        progress: Receives messages, and can cancel.

    Returns:
        A model with one candidate.

    Example:
        >>> nt.export_lambdas("montana.nichetune", "montana.lambdas")
        >>> nt.import_lambdas("montana.lambdas").species
        'montana'
    """
    file = Path(path)
    try:
        limits.require_at_most(
            file.stat().st_size,
            limits.MAX_LAMBDAS_BYTES,
            tr("bytes in {file}", file=file.name),
            tr("Check that this is a lambdas file."),
        )
        text = file.read_bytes().decode("utf-8-sig", "replace")
    except OSError as error:
        raise user_error(
            "Cannot read {path}: {reason}. Check the name.", path=path, reason=error.strerror
        ) from error
    name = species.strip() or file.stem.replace("_", " ")
    model = model_from(parse_lambdas(text, file.name), name, file.name)
    predictors = model.samples.predictors
    progress.tell(
        "Imported {species}: {count} coefficients, and the predictors {names}.",
        species=name,
        count=model.selected.scores["ncoef"],
        names=listing((p.name for p in predictors), most=len(predictors)),
    )
    if categorical := [p.name for p in predictors if p.categorical]:
        progress.tell(
            "Categorical: {names}. Maxent does not list every training class, so maps may "
            "report as new a class that only has no coefficient.",
            names=listing(categorical),
        )
    return model


def export_lambdas(
    model: TunedModel | PathLike, output: PathLike, candidate: str = "", progress: Progress = LOGGED
) -> None:
    """Write a candidate as a lambdas file, for the Java program or tools that read its models.

    With clamping on, that program then predicts as NicheTune does.

    Args:
        model: A tuned model, or its file.
        output: The lambdas file.
        candidate: A candidate's name; by default the selected one.
        progress: Receives messages, and can cancel.

    Example:
        >>> nt.export_lambdas("montana.nichetune", "montana.lambdas")
    """
    inputs, model = files_behind(model), read_model(model).as_shared()
    outcome = model.outcome(candidate)
    lambdas = lambdas_of(model, outcome)
    warn_of_precision(model, outcome, lambdas, progress)
    for predictor in model.samples.predictors:
        if predictor.labels:
            codes = [f"{code:.15g} = {label}" for code, label in sorted(predictor.labels.items())]
            progress.tell(
                "The Java program needs the classes of “{name}” as numbers: {codes}.",
                name=predictor.name,
                codes=listing(codes, most=len(codes)),
            )
    with atomic(output, inputs) as staged:
        staged.write_bytes(str(lambdas).encode())
    progress.tell("Exported {name}. Project it with clamping on.", name=outcome.candidate.settings)
