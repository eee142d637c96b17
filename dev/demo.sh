#!/usr/bin/env bash
# `./run demo`: make the example data, then tune one species through qgis_process.
set -euo pipefail

folder=${1:-demo}
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)

qgis_process run nichetune:exampledata -- OUTPUT_FOLDER="$folder/data" >/dev/null
qgis_process run nichetune:tune -- \
  OCCURRENCES="$folder/data/occurrences.csv" SPECIES="Virtualis montana" \
  PREDICTORS="$folder/data/climate.tif" CATEGORICAL_PREDICTORS="$folder/data/soil.tif" \
  RESULTS="$folder/results.csv" SUITABILITY="$folder/suitability.tif" \
  MODEL="$folder/montana.nichetune" REPORT="$folder/report.html"

cat <<END

Example data: $folder/data
Table:        $folder/results.csv
Map:          $folder/suitability.tif
Report:       $folder/report.html
Model:        $folder/montana.nichetune
END
