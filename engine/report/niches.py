"""The comparison of two niches in words, and its page."""

from dataclasses import replace
from typing import Literal

import numpy as np

from nichetune.engine.core import citations
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.version import VERSION
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.niche_tests import (
    FIRST_MOVED,
    IDENTITY,
    SECOND_MOVED,
    NicheComparison,
)
from nichetune.engine.evaluation.niches import CELLS
from nichetune.engine.report import page

_FIRST, _SECOND, _BOTH = DISTINCT[0], DISTINCT[5], DISTINCT[2]


def findings(found: NicheComparison) -> list[str]:
    """The results, as sentences."""
    first, second = (sample.name for sample in found.samples)
    measures = {name: page.number(value, ".2f") for name, value in found.observed._asdict().items()}
    p = {test: page.number(found.row(test, "d")["p_value"], ".3g") for test in found.nulls}
    names = {"first": first, "second": second}
    sentences = [
        tr(
            "The niches of {first} and {second} overlap by D = {d} and I = {i}.",
            **names,
            **measures,
        ),
        tr(
            "Conditions that both regions have hold {one:.0%} of the first niche and {other:.0%} "
            "of the second. Within them, expansion is {expansion}, stability {stability} and "
            "unfilling {unfilling}.",
            one=found.shared[0],
            other=found.shared[1],
            **measures,
        ),
        tr(
            "Identity test, of whether D is lower than if both had one niche: p = {p}.",
            p=p[IDENTITY],
        ),
        tr(
            "Similarity test, of whether D is higher than with a niche placed at random: p = {one} "
            "when {first} is moved, and p = {other} when {second} is.",
            one=p[FIRST_MOVED],
            other=p[SECOND_MOVED],
            **names,
        ),
    ]
    if found.regions.corrected:
        plain = replace(found.regions, corrected=False).compare(*found.niches)
        sentences[0] += " " + tr(
            "Without allowing for the available conditions, D = {d:.2f} and I = {i:.2f}.",
            d=plain.d,
            i=plain.i,
        )
    if not all(found.shared):
        sentences.append(
            tr("A niche that lies wholly outside the shared conditions leaves measures undefined.")
        )
    return sentences


def write_niche_page(found: NicheComparison, path: PathLike) -> None:
    """Write the results, the figures and a methods paragraph."""
    first, second = (sample.name for sample in found.samples)
    title = tr("Niches of {first} and {second}", first=first, second=second)
    references = (
        page.join(work.reference, " ", page.link(f"https://doi.org/{work.doi}", f"doi:{work.doi}"))
        for work in (citations.NICHE_SPACE, citations.NICHE_SHIFTS, citations.OVERLAP)
    )
    page.write_page(
        path,
        title,
        page.heading(title, 1),
        page.bullets(findings(found)),
        _niche_plot(found),
        _axes_table(found),
        page.heading(tr("Tests")),
        _null_plot(found),
        _tests_table(found),
        page.heading(tr("Methods")),
        page.paragraph(
            tr("To adapt for a paper. Add the sources of the records and predictors."), quiet=True
        ),
        page.paragraph(_methods(found)),
        page.heading(tr("References"), 3),
        page.element("div", page.bullets(references), class_="references"),
    )


def _test_titles() -> dict[str, str]:
    return {
        IDENTITY: tr("Identity"),
        FIRST_MOVED: tr("Similarity, first niche moved"),
        SECOND_MOVED: tr("Similarity, second niche moved"),
    }


def _measure_titles() -> dict[str, str]:
    words = {"expansion": tr("Expansion"), "stability": tr("Stability")}
    return {"d": "D", "i": "I", **words, "unfilling": tr("Unfilling")}


def _niche_plot(found: NicheComparison) -> page.Html:
    from matplotlib.colors import to_rgba
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    from nichetune.engine.report import figures

    first, second = (niche / niche.max() for niche in found.niches)
    shared, titles = found.regions.shared, _measure_titles()
    ours, theirs = first > 0, second > 0
    parts = (
        (titles["unfilling"], _FIRST, shared & ours & ~theirs),
        (titles["stability"], _BOTH, ours & theirs),
        (titles["expansion"], _SECOND, shared & theirs & ~ours),
        (
            tr("Occupied, in conditions of one region only"),
            figures.MUTED,
            ~shared & (ours | theirs),
        ),
    )
    image = np.zeros((CELLS, CELLS, 4))
    for _, colour, cells in parts:
        image[cells] = to_rgba(colour)
    image[..., 3] *= 0.3 + 0.7 * np.maximum(first, second)
    # A border of empty cells closes the outlines at the grid's edge.
    centres = (np.arange(-1, CELLS + 1)[:, None] + 0.5) / CELLS
    x, y = (found.bounds[0] + centres * np.ptp(found.bounds, axis=0)).T
    keys: list[Patch | Line2D] = [Patch(color=c, alpha=0.6, label=text) for text, c, _ in parts]
    regions = (found.regions.first, found.regions.second)
    with figures.new_figure(height=5.2) as drawing:
        axes = drawing.subplots()
        (left, bottom), (right, top) = found.bounds.tolist()
        extent = left, right, bottom, top
        axes.imshow(image.swapaxes(0, 1), origin="lower", extent=extent, aspect="auto")
        for sample, region, colour in zip(found.samples, regions, (_FIRST, _SECOND), strict=True):
            style: Literal["-", "--"] = "-" if colour == _FIRST else "--"
            outline = np.pad(region.available, 1).T
            axes.contour(x, y, outline, [0.5], colors=colour, linewidths=0.9, linestyles=style)
            label = tr("Available to {name}", name=sample.name)
            keys.append(Line2D([], [], color=colour, linestyle=style, label=label))
        start, end = (
            (np.average(x[1:-1], weights=n.sum(1)), np.average(y[1:-1], weights=n.sum(0)))
            for n in found.niches
        )
        axes.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": figures.INK})
        across, up = found.space.explained
        axes.set(xlabel=f"PC1 ({across:.0%})", ylabel=f"PC2 ({up:.0%})")
        drawing.legend(handles=keys, loc="outside lower center", ncols=3)
    return figures.embed(
        drawing,
        tr(
            "Unfilling is occupied only by the first niche, expansion only by the second, and "
            "stability by both. Stronger colour means denser records. The arrow runs from the "
            "centre of the first niche to that of the second."
        ),
        description=tr("The two niches on the first two principal components"),
    )


def _axes_table(found: NicheComparison) -> page.Html:
    first, second = found.space.correlations.T.tolist()
    columns = {tr("Predictor"): list(found.space.names), "PC1": first, "PC2": second}
    caption = tr("The correlation of each predictor with the axes.")
    return page.table(Table("", columns), caption, formats={"PC1": ".2f", "PC2": ".2f"})


def _null_plot(found: NicheComparison) -> page.Html:
    from nichetune.engine.report import figures

    with figures.new_figure(height=3.8) as drawing:
        panels = drawing.subplots(2, 3, sharex=True)
        for measure, across in zip(("d", "i"), panels, strict=True):
            for (test, title), axes in zip(_test_titles().items(), across, strict=True):
                axes.hist(found.null(test, measure), 50, range=(0, 1), color=DISTINCT[4])
                axes.axvline(getattr(found.observed, measure), color=_SECOND)
                p = page.number(found.row(test, measure)["p_value"], ".3g")
                axes.set_title(f"{title}\n" * (measure == "d") + f"{measure.upper()}, p = {p}")
        drawing.supylabel(tr("Iterations"), fontsize="medium")
    return figures.embed(
        drawing,
        tr("Overlap under each null hypothesis (bars), and as observed (line)."),
        description=tr("Histograms of the null distributions"),
    )


def _tests_table(found: NicheComparison) -> page.Html:
    sides = {"lower": tr("lower than the null"), "higher": tr("higher than the null")}
    words = _test_titles() | _measure_titles() | sides
    results = found.results
    names = ("test", "measure", "alternative")
    shown = {name: [words[text] for text in results.texts(name)] for name in names}
    headers = {"test": tr("Test"), "measure": tr("Measure"), "observed": tr("Observed")}
    headers |= {"null_mean": tr("Null mean"), "alternative": tr("Alternative"), "p_value": "p"}
    return page.table(
        results.with_columns(shown),
        tr(
            "Every test is one-sided. A small p means that the niches differ in the identity "
            "test, and that they are more alike than by chance in the similarity tests."
        ),
        headers=headers,
        formats={"p_value": ".3g"},
    )


def _methods(found: NicheComparison) -> str:
    first, second = found.samples
    sentences = [
        tr(
            "We compared the niches of {first} ({n_first:,} records) and {second} ({n_second:,} "
            "records), with one record a cell, in environmental space ({source}), using NicheTune "
            "{version}. The axes were the first two principal components of {names}, which held "
            "{share:.0%} of the variance in the backgrounds of both ({b_first:,} and {b_second:,} "
            "cells, weighted by area). Gaussian kernel densities of records and background were "
            "estimated on a grid of {cells} × {cells} cells with the reference bandwidth, and cut "
            "off at the lowest density of any of their points.",
            first=first.name,
            second=second.name,
            n_first=len(first.records),
            n_second=len(second.records),
            b_first=len(first.background),
            b_second=len(second.background),
            source=citations.NICHE_SPACE,
            version=VERSION,
            names=listing(found.space.names, most=len(found.space.names)),
            share=found.space.explained.sum(),
            cells=CELLS,
        ),
        tr(
            "Overlap was measured by Schoener's D and by I ({overlap}). Expansion, stability and "
            "unfilling were measured on the densities of records, within the conditions that both "
            "regions have ({shifts}). The identity test split the pooled records at random into "
            "the original sample sizes, and tested for less overlap than that gave.",
            overlap=citations.OVERLAP,
            shifts=citations.NICHE_SHIFTS,
        ),
        tr(
            "To allow for availability, D and I used the density of records divided by that of "
            "the background, and a record's odds of going to either sample were in proportion to "
            "the density of its conditions in that sample's background."
        )
        if found.regions.corrected
        else tr("No correction was made for the availability of conditions."),
        tr(
            "The similarity tests moved each niche in turn to random conditions of its own "
            "background, and tested for more overlap than that gave. Each test was one-sided, "
            "with {count:,} iterations (seed {seed}).",
            count=len(found.nulls[IDENTITY]),
            seed=found.seed,
        ),
    ]
    return " ".join(sentences)
