"""The calls that `evaluate` makes, until it uses `SiteReader.read`."""

from dataclasses import replace

from nichetune.engine.core.arrays import Floats
from nichetune.engine.data.tables import Table
from nichetune.engine.maps import sites
from nichetune.engine.maps.sites import Sites as Sites
from nichetune.engine.samples.cleaning import Cleaning, Kind

joined = sites._joined


class SiteReader(sites.SiteReader):
    """Reads one table at a time."""

    def sites(self, table: Table, field: str | None) -> Sites:
        """Without a field, the table is one of absences."""
        given = self.table_format.for_other(table) if field is None else self.table_format
        given = replace(given, presence_field=field or given.presence_field)
        return self._sites(table, Cleaning(given, Kind.SITES), field is None)

    def background(self, table: Table) -> Floats:
        """The predictors at given background points."""
        return self.background_points(table).values


def presence_in(table: Table, field: str, model: object) -> str:
    """The presence field."""
    return field


def none_present(table: Table, model: object) -> str | None:
    """No presence field."""
    return None
