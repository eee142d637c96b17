"""What a band is called, and whether that says more than its place in a file."""

import os
import re
from pathlib import Path

from osgeo import gdal

NAME_KEY = "NICHETUNE_NAME"
POSITION_KEY = "NICHETUNE_BY_POSITION"
N_BIOCLIM = 19

_PLACEHOLDER_NAME = re.compile(r"(band|layer|lyr)[ ._]?\d*", re.IGNORECASE)


def names_of(
    band: gdal.Band, path: str, file: Path, is_one_of_several: bool
) -> tuple[str, str, str]:
    """A band's names, from the most natural to the most distinctive."""
    number = f"_{band.GetBand()}" if is_one_of_several else ""
    file = file.parent if file.suffix.lower() == ".adf" else file  # an ArcInfo grid is a folder
    variable = band.GetMetadataItem("NETCDF_VARNAME") or ""
    # The path of one part of a file ends in the part's name: GPKG:soils.gpkg:clay.
    is_part = not path.startswith("/vsi") and not os.path.exists(path)
    part = path.rpartition(":")[2] if is_part else ""
    by_file = "_".join(filter(None, (file.stem, part))) + number
    description = band.GetDescription()
    if description == "Height" and file.suffix.lower() == ".gpkg":  # whatever it holds
        description = ""
    own = (
        _unless_placeholder(description)
        or band.GetMetadataItem(NAME_KEY)
        or (variable + number if _unless_placeholder(variable) else by_file)
    )
    return own, by_file, f"{Path(os.path.abspath(file)).parent.name}_{by_file}"


def is_position(name: str, band: gdal.Band, file: Path, count: int) -> bool:
    """Whether a band's name says no more than its place in some file."""
    if recorded := band.GetMetadataItem(POSITION_KEY):
        return bool(recorded == "yes")
    if re.fullmatch(r"wc2_\d+", name):  # WorldClim's futures name their months in the same way
        return count != N_BIOCLIM and "bioc" not in file.name.lower()
    # Without POSITION_KEY, a name that NicheTune wrote may be one that it made up.
    is_own = name == band.GetDescription().strip() and not band.GetMetadataItem(NAME_KEY)
    return count > 1 and not is_own and name.endswith(f"_{band.GetBand()}")


def _unless_placeholder(name: str) -> str:
    return "" if _PLACEHOLDER_NAME.fullmatch(name.strip()) else name.strip()
