"""What QGIS loads: the plugin object and its Processing provider."""
