"""NicheTune: tune, evaluate and map Maxent niche models in QGIS."""


def classFactory(iface: object) -> object:
    """Return the plugin object; QGIS calls this."""
    from nichetune.provider.plugin import Plugin

    return Plugin()
