"""A call of every algorithm on the example island, each making the inputs of later ones."""

from pathlib import Path


def calls(folder: Path, size: int, scale: int) -> dict[str, dict[str, object]]:
    """Parameters by algorithm. `size` is the rasters' width; `scale` multiplies the points."""
    data, model, now = folder / "data", folder / "model.nichetune", folder / "now.tif"
    rasters = {"PREDICTORS": [data / "climate.tif", data / "soil.tif"]}
    future = {"MODEL": model, "PREDICTORS": [data / "future_climate.tif", data / "soil.tif"]}
    truth = {"INPUT": data / "true_suitability.tif", "BAND": 1}
    many, records = folder / "many.csv", {"OCCURRENCES": folder / "records.gpkg"}
    split = (
        records
        | rasters
        | {"BACKGROUND": folder / "background.gpkg", "OUTPUT": folder / "folds.gpkg"}
    )
    drawn = split | {
        "PREVIEW": folder / "preview.gpkg",
        "OUTPUT_BACKGROUND": folder / "labelled.gpkg",
    }
    table, raster, layer = ({"OUTPUT": folder / f"output.{end}"} for end in ("csv", "tif", "gpkg"))
    return {
        "exampledata": {"SIZE": size, "OUTPUT_FOLDER": data},
        "simulateoccurrences": truth
        | {"N_RECORDS": 10_000 * scale, "REPLACEMENT": True, "OUTPUT": many},
        "importoccurrences": {"INPUT": many} | layer,
        "thinoccurrences": {
            "OCCURRENCES": many,
            "DISTANCE": 6000 / scale**0.5,
            "OUTPUT": records["OCCURRENCES"],
        },
        "studyarea": records | {"BUFFER": 20_000} | layer,
        "samplebackground": rasters
        | {"N_BACKGROUND": 10_000 * scale, "OUTPUT": split["BACKGROUND"]},
        "alignpredictors": rasters | {"CRS": "EPSG:32727"} | raster,
        "screenpredictors": rasters | raster | {"REPORT": folder / "screen.html"},
        "partitionblock": drawn,
        "partitioncheckerboard": drawn | {"COARSE_FACTOR": 2},
        "partitionclusters": drawn,
        "partitiondistance": drawn,
        "partitionsizedblocks": drawn,
        "partitionenvironment": drawn,
        "partitionrandom": split,
        "partitionjackknife": split,
        "tune": records
        | rasters
        | {"MODEL": model, "SUITABILITY": now, "RESULTS": folder / "results.csv"},
        "selectpredictors": records | rasters | raster,
        "tunespecies": rasters
        | {
            "OCCURRENCES": data / "occurrences.csv",
            "FEATURE_CLASSES": "LQ,H",
            "MULTIPLIERS": "1,2",
            "OUTPUT_FOLDER": folder / "species",
        },
        "selectmodel": {"MODEL": model, "SELECTION": 2, "OUTPUT": folder / "other.nichetune"},
        "evaluate": {"MODEL": model, "OCCURRENCES": many} | rasters | table,
        "bootstrap": {"MODEL": model, "OUTPUT": folder / "replicates.nichetune"},
        "nullmodels": {"MODEL": model} | table,
        "importance": {"MODEL": model, "REPORT": folder / "importance.html"} | table,
        "nicheoverlap": {"MODEL": model} | rasters | table,
        "compareniches": records
        | table
        | {"PREDICTORS": data / "climate.tif", "SECOND_OCCURRENCES": data / "occurrences.csv"}
        | {"SECOND_SPECIES": "Virtualis rara", "REPORT": folder / "niches.html"},
        "report": {"MODEL": model, "OUTPUT": folder / "report.html"} | rasters,
        "predict": future | {"OUTPUT": folder / "then.tif"},
        "novelty": future
        | raster
        | {"MOST_DISSIMILAR": folder / "worst.tif", "CLAMPING": folder / "clamped.tif"},
        "scenarios": {"MODEL": model, "SCENARIOS": data / "future_climate.tif"}
        | rasters
        | {"OUTPUT_FOLDER": folder / "futures"},
        "threshold": {"MODEL": model, "INPUT": now, "OUTPUT": folder / "range.tif"},
        "rangechange": {"BEFORE": folder / "range.tif", "AFTER": folder / "range.tif"} | raster,
        "rangestatistics": {"INPUT": now, "MODEL": model, "ZONES": data / "protected_areas.gpkg"}
        | table,
        "richness": {"INPUTS": [now, folder / "then.tif"], "RARITY": folder / "rarity.tif"}
        | raster,
        "comparecriteria": {"MODEL": model} | rasters | table,
        "exportlambdas": {"MODEL": model, "OUTPUT": folder / "model.lambdas"},
        "importlambdas": {
            "INPUT": folder / "model.lambdas",
            "MODEL": folder / "imported.nichetune",
        },
        "downloadtomap": rasters
        | {"INPUT": data / "gbif_download.csv", "BUFFER": 20_000, "suitability": raster["OUTPUT"]},
        "comparefolds": records | rasters | {"block_results": table["OUTPUT"]},
        "futurerange": records
        | {
            "PREDICTORS": data / "climate.tif",
            "CATEGORICAL_PREDICTORS": data / "soil.tif",
            "FUTURE_PREDICTORS": data / "future_climate.tif",
            "change": raster["OUTPUT"],
        },
    }
