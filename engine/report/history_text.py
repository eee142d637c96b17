"""The words for the steps before tuning, and for where they are unknown."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from nichetune.engine.core import citations as cite
from nichetune.engine.core.prose import prose, series
from nichetune.engine.core.text import numeral, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.samples.steps import CHANGED, Step, Subject
from nichetune.engine.samples.tally import Reason, Tally
from nichetune.engine.store.tuned_model import TunedModel

if TYPE_CHECKING:  # a species' cautions need this module, but not matplotlib
    from nichetune.engine.report.sheet import Sheet


def steps_of(model: TunedModel, subject: Subject, *names: str) -> list[Step]:
    """The known steps on a subject, in order: all of them, or those with these names."""
    known = names or _SENTENCES
    return [s for s in model.samples.steps if s.subject is subject and s.name in known]


def sentences(model: TunedModel, subject: Subject, *names: str) -> str:
    """What those steps did."""
    said = (_SENTENCES[step.name](step, model) for step in steps_of(model, subject, *names))
    return prose(dict.fromkeys(said))


def removed(tally: Tally) -> str:
    """Each reason with its count."""
    return series([f"{numeral(count)} {reason.words}" for reason, count in tally.dropped])


def moved(tally: Tally, distance: float) -> str:
    """The sentence on any records that were moved."""
    if not tally.moved:
        return ""
    return tr(
        "Records on cells without values were moved to the nearest valid cell within "
        "{distance:,.10g} m ({count:,} in all).",
        count=tally.moved,
        distance=distance,
    )


def _import(step: Step, _: TunedModel) -> str:
    if not step.tally.dropped:
        return ""
    text = tr("On import we removed {reasons}.", reasons=removed(step.tally))
    if Reason.UNCERTAIN not in dict(step.tally.dropped):
        return text
    limit = tr("The limit of uncertainty was {max_uncertainty:,.10g} m.", **step.settings)
    return prose([text, limit])


def _thin(step: Step, _: TunedModel) -> str:
    rules = [tr("one a raster cell")] if step.settings["by_cell"] else []
    if step.settings["distance"]:
        rules.append(tr("a least distance of {distance:,.10g} m", **step.settings))
    values = {"count": step.tally.read, "rules": series(rules), "reasons": removed(step.tally)}
    text = (
        tr("We thinned {count:,} records at random to {rules}, which removed {reasons}.", **values)
        if step.tally.dropped
        else tr("Thinning to {rules} removed no record.", **values)
    )
    return prose([moved(step.tally, step.settings["snap_distance"]), text])


def _outline(area: Mapping[str, Any]) -> str:
    if "n_regions" in area:
        return tr(
            "the regions, {n_regions:,} in all, that held any of {n_records:,} records", **area
        )
    return {
        "points": tr("everywhere within {buffer:,.10g} m of any of {n_records:,} records", **area),
        "hull": tr(
            "the convex hull of {n_records:,} records, buffered by {buffer:,.10g} m", **area
        ),
        "box": tr("the box around {n_records:,} records, buffered by {buffer:,.10g} m", **area),
    }[area["shape"]]


def region(step: Step, model: TunedModel) -> str:
    """The area that a step worked in, which need not be the one given for tuning."""
    area = step.settings["area"]
    if area is None:
        return tr("the rasters")
    if any(area == own.settings for own in steps_of(model, Subject.AREA)):
        return tr("the study area")
    if not area:
        return tr("a study area that we supplied")
    return tr("a study area ({outline})", outline=_outline(area))


def _area(step: Step, _: TunedModel) -> str:
    return tr("The study area was {outline}.", outline=_outline(step.settings))


def _nearby(step: Step, _: TunedModel) -> str:
    return tr(
        "We limited the study area to within {distance:,.10g} m of the species' records.",
        **step.settings,
    )


def _cut(step: Step, model: TunedModel) -> str:
    names = series(step.predictors)
    return tr("We cut {names} to {region}.", names=names, region=region(step, model))


def _align(step: Step, _: TunedModel) -> str:
    how = {
        "copy": tr("without resampling"),
        "near": tr("by taking the nearest cell"),
        "bilinear": tr("by bilinear interpolation"),
        "average": tr("by averaging the finer cells"),
        "mode": tr("by taking the commonest class of the finer cells"),
    }[step.settings["method"]]
    return tr("We put {names} on a common grid {how}.", names=series(step.predictors), how=how)


def _screen(step: Step, _: TunedModel) -> str:
    settings = step.settings
    kind = tr("Spearman's") if settings["correlation"] == "spearman" else tr("Pearson's")
    limits = [tr("{kind} |r| was at most {max_correlation:g}", kind=kind, **settings)]
    if settings["max_vif"]:
        limits.append(tr("each variance inflation factor was at most {max_vif:g}", **settings))
    text = tr(
        "We screened {n_compared} continuous predictors for collinearity on {n_cells:,} cells, and "
        "dropped {n_dropped} so that {limits}.",
        limits=series(limits),
        **settings,
    )
    forced = tr("Predictors that we kept regardless of these limits: {n_forced}.", **settings)
    return prose([text, forced if settings["n_forced"] else ""])


def _select(step: Step, _: TunedModel) -> str:
    text = tr(
        "From {n_compared} predictors we removed one at a time by validation AUC on {n_folds} "
        "folds, and kept the smallest set within one standard error of the best. If the same "
        "records chose the predictors, the validation scores below are optimistic.",
        **step.settings,
    )
    if step.settings["nested_auc"] is None:
        return text
    nested = tr(
        "In nested validation, that selection had an AUC of {nested_auc:.3f}.", **step.settings
    )
    return prose([text, nested])


def by_effort() -> str:
    """The purpose of a bias raster, whether `tune` or `samplebackground` drew by it."""
    return tr("We used a raster of sampling effort to correct for sampling bias.")


def _draw(step: Step, _: TunedModel) -> str:
    return by_effort() if step.settings["by_bias"] else ""


def _target_group(*_: object) -> str:
    return tr(
        "We used a target-group background to correct for sampling bias ({source}).",
        source=cite.TARGET_GROUP,
    )


_SENTENCES: dict[str, Callable[[Step, TunedModel], str]] = {
    "import": _import,
    "thin": _thin,
    "area": _area,
    "nearby": _nearby,
    "cut": _cut,
    "align": _align,
    "screen": _screen,
    "select": _select,
    "draw": _draw,
    "target_group": _target_group,
    "pool": _target_group,
}
"""The words for each step. One without any, as from a later version, counts as unknown."""


def _inputs(model: TunedModel) -> Iterator[tuple[Subject, str]]:
    """The inputs that were made before tuning."""
    yield Subject.RECORDS, tr("the records")
    if model.design.has_area:
        yield Subject.AREA, tr("the study area")
    if not model.design.is_drawn and not model.samples.has_absences:
        yield Subject.BACKGROUND, tr("the background")


def changed(model: TunedModel) -> list[str]:
    """The inputs that had a history which did not fit them."""
    names = [name for subject, name in _inputs(model) if steps_of(model, subject, CHANGED)]
    steps = steps_of(model, Subject.PREDICTORS, CHANGED)
    return names + list(dict.fromkeys(name for step in steps for name in step.predictors))


def unknown(model: TunedModel, *subjects: Subject) -> str:
    """The sentence on those inputs, of these subjects or of all, whose history is not known."""

    def is_known(steps: list[Step]) -> bool:
        return bool(steps) and all(step.name in _SENTENCES for step in steps)

    steps, wanted = model.samples.steps, subjects or tuple(Subject)
    names = [
        name
        for subject, name in _inputs(model)
        if subject in wanted and not is_known([step for step in steps if step.subject is subject])
    ]
    if Subject.PREDICTORS in wanted:
        every = [predictor.name for predictor in model.samples.predictors]
        lacking = [n for n in every if not is_known([s for s in steps if n in s.predictors])]
        names += [tr("the predictors")] if lacking == every else lacking
    if not names:
        return ""
    return tr("The earlier history of {inputs} is unknown.", inputs=series(names))


def whole_tally(model: TunedModel) -> Tally:
    """The species' records from the first known step to the fit."""
    tallies = [*(step.tally for step in steps_of(model, Subject.RECORDS)), own_tally(model)]
    parts = {str(place): tally for place, tally in enumerate(tallies)}
    return replace(Step("", Subject.RECORDS, tallies=parts).tally, read=tallies[0].read)


def own_tally(model: TunedModel) -> Tally:
    """What tuning did with the rows of the model's species."""
    tally = model.samples.records.tally
    dropped = dict(tally.dropped)
    others = dropped.pop(Reason.OTHER_SPECIES, 0)
    return Tally(tally.read - others, tuple(dropped.items()), tally.moved)


def add_tally(sheet: "Sheet", model: TunedModel) -> None:
    """Where every record went, step by step, and every row of any given background."""
    titles = {"import": tr("Import"), "thin": tr("Thinning")}
    stages = [(titles[step.name], step.tally) for step in steps_of(model, Subject.RECORDS, *titles)]
    stages.append((tr("Tuning"), own_tally(model) if stages else model.samples.records.tally))
    given = Tally(0) if model.design.is_drawn else model.samples.background.tally
    rows: list[tuple[str, str, int | None, int | None]] = [
        (stages[0][0], tr("Read"), stages[0][1].read, given.read)
    ]
    for stage, tally in stages:
        ours, theirs = dict(tally.dropped), dict(given.dropped if tally is stages[-1][1] else ())
        for reason in ours | theirs:
            fate = tr("Dropped: {reason}", reason=reason.words)
            rows.append((stage, fate, ours.get(reason), theirs.get(reason)))
    rows.append((stages[-1][0], tr("Used"), stages[-1][1].kept, given.kept))
    headers = {"step": tr("Step"), "fate": "", "records": tr("Records"), "given": tr("Background")}
    hidden = {"step": len(stages) == 1, "given": model.design.is_drawn}
    n_moved = sum(tally.moved for _, tally in stages)
    sheet.table(
        Table(
            tr("Where every record went"), dict(zip(headers, zip(*rows, strict=True), strict=True))
        ),
        tr("A row counts under the first reason that applies to it.") if len(rows) > 2 else "",
        tr("Records moved to the nearest valid cell: {count:,}.", count=n_moved) if n_moved else "",
        unknown(model, Subject.RECORDS),
        headers={name: title for name, title in headers.items() if not hidden.get(name)},
        formats={"records": ",d", "given": ",d"},
        marked=[len(rows) - 1],
    )
