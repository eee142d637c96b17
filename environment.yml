# The development and test environment. `./run` builds it; a change here builds a new one.
name: nichetune
channels:
  - conda-forge
dependencies:
  - python=3.12 # the latest that conda-forge builds QGIS for
  - qgis=3.44
  - sqlite>=3.51 # unpinned, the solver takes an old build that overwrites the library GDAL needs
  - numpy
  - scipy
  - pandas
  - matplotlib-base
  - openpyxl
  - pyproj
  - dask-core
  - distributed
  # elapid's compiled dependencies: PyPI's wheels would load a second GDAL beside QGIS's.
  - geopandas-base
  - pyogrio
  - rasterio
  - rtree
  - scikit-learn>=1.8
  - shapely
  - tqdm
  - threadpoolctl
  - hypothesis
  - pytest
  - pytest-xdist
  - pip
  - pip:
      - elapid==1.0.4
      - flake8-qgis
      - import-linter
      - lightgbm==4.7.0
      - mypy==2.5.0
      - ruff==0.17.9
