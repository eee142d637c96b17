"""All of the science. It never imports QGIS; `workflows` is its public face."""
