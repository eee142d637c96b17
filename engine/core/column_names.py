"""The names that tools and languages give to the columns of tables of records.

All are in lower case, without accents, spaces or punctuation, and in order of preference.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_SHAPEFILE_NAME = 10


@lru_cache(4096)
def bare(name: str) -> str:
    """A name without case, accents, punctuation or a unit in brackets."""
    return re.sub(r"[(\[].*|[\W_]", "", unicodedata.normalize("NFKD", name.casefold()))


def named(columns: Iterable[str], names: Iterable[str], cut: bool = True) -> list[str]:
    """The columns with these names, in their order; then those that a shapefile `cut` short."""
    columns, names = list(columns), list(names)
    whole = sorted((c for c in columns if bare(c) in names), key=lambda c: names.index(bare(c)))
    stems = {c: bare(c).rstrip("0123456789") for c in columns if cut and len(c) == _SHAPEFILE_NAME}
    short = [c for name in names for c, stem in stems.items() if stem[6:] and name.startswith(stem)]
    return list(dict.fromkeys(whole + short))


def name_words(column: str) -> set[str]:
    """The words of a name such as site_occupied or siteOccupied."""
    return set(map(bare, re.split(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])", column)))


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


LONGITUDES = _words("decimallongitude longitude lon long lng ddlong longitud")
LATITUDES = _words("decimallatitude latitude lat ddlat latitud")
XS = _words("x easting xcoord pointx coordx xcoordinate utmx xutm utme este rechtswert")
YS = _words("y northing ycoord pointy coordy ycoordinate utmy yutm utmn norte hochwert")
RARE_LONGITUDES = _words("""
    longitudedd longdd londd ddlon declong declon longdec londec longitudedecimal longituddecimal
    longitudewgs84 longwgs84 lonwgs84 locationlong gpslongitude longitudine langengrad laengengrad
    londeg longdeg longitudee longitudew longe longw lonw sitelon xwgs84 coordsx1 经度 долгота
""")
RARE_LATITUDES = _words("""
    latitudedd latdd declat latdec latitudedecimal latituddecimal latitudewgs84 latwgs84
    locationlat gpslatitude latitudine breitengrad
    latdeg latituden latitudes latn lats sitelat ywgs84 coordsx2 纬度 широта
""")

SPECIES = _words("""
    species scientificname speciesname acceptedscientificname sciname latinname binomial taxon
    taxonname taxa sp spp spname spec especie especies espece specie soort art artname
    nombrecientifico nomecientifico nomscientifique wissenschaftlichername
    individualtaxoncanonicalname specificepithet epithet speciescode spcode speciesid spid
    commonname vernacularname nombrecomun nomecomum gatunek laji druh вид 种名 物种 学名 種名
""")
SPECIES_NUMBERS = _words("specieskey taxonkey taxonid aphiaid")
GENERA = _words("genus genero genre gattung")
SPECIES_WORDS = frozenset(
    (*SPECIES, *GENERA, *_words("name nombre nome nom naam organism plant tree bird fish latin"))
)
"""A column with one of these words in its name may hold species."""
OTHER_SPECIES_WORDS = frozenset(_words("host prey associated"))
NOT_SPECIES_WORDS = frozenset(
    _words("""
    locality localidad localidade location place site sitio station estacion plot transect route
    country pais state province county region habitat vegetation landcover soil host prey associated
    observer recorder collector recorded identified user author date fecha time month season source
    dataset institution collection project note notes remarks comment comments method protocol sex
    stage basis status fold block scheme reason crs datum file description descripcion descricao
    quality type tipo age sexo origin fuente fonte estado municipio city town area zone island
""")
)

PRESENCE = _words("""
    occurrencestatus presence present pa occ prab presabs presab presenceabsence presentabsent
    presencia presente presenciaausencia presenca presencaausencia presenza prasenz praesenz
    detected occupied speciesobserved
""")
ABSENCE = _words("absence absent ausencia ausente")
MAYBE_PRESENCE = _words("""
    occurrence occurence occurrencestatus ocurrencia ocorrencia vorkommen pres observed found
    detection occupancy
""")
"""These also name identifiers, dates and methods, so their content must agree."""
PRESENCE_WORDS = frozenset((*PRESENCE, *MAYBE_PRESENCE, *_words("resp response seen pb")))
STANDARD_COUNTS = _words("individualcount organismquantity observationcount howmany")
COUNTS = STANDARD_COUNTS + _words("""
    count counts abundance abund individuals nind catch cpue abundancia conteo contagem effectif
    anzahl cantidad quantidade individuos individus
""")
AMOUNT_WORDS = frozenset(
    (*COUNTS, *_words("n nb num number total cover density biomass seen captures"))
)
NOT_PRESENCE_WORDS = frozenset(
    _words("""
    fold folds block partition split train training test cluster id fid index row hemisphere ns
    aspect elevation elev altitude alt depth slope distance hour minute minutes min second seconds
    sec duration uncertainty accuracy precision sex kfold cv dir hem effort area
""")
)
STANDARD = _words("""
    hascoordinate hasgeospatialissues repatriated issequenced isincluster coordinateprecision
    identificationverificationstatus captivecultivated captive coordinatesobscured obscured mappable
    idplease outofrange numidentificationagreements numidentificationdisagreements
    identificationscount commentscount allspeciesreported allobsreported hasmedia approved reviewed
    numberobservers obsvalid obsreviewed locationprivate breedingcode behaviorcode exoticcode
    vetted bgweight suitability spread predicted
""")
"""Columns of GBIF, iNaturalist, eBird and NicheTune that may look like presences, and are not."""
NOT_PREDICTOR_WORDS = frozenset(_words("year month day id crs scheme fold vetted"))

ACCURACY = _words("coordinateuncertaintyinmeters positionalaccuracy publicpositionalaccuracy")
MAYBE_ACCURACY = re.compile(
    r"(coord(inates?|s)?|gps|geo|spatial|location(al)?|position(al)?|horizontal)?"
    r"((?P<sure>uncert(ainty)?|accuracy|incertidumbre|incerteza|incertitude)|"
    r"precis(ione?|ao)|error|(un)?genauigkeit|unscharfe|noggrannhet)"
    r"(de|das)?(coordenadas)?(in|en|em)?(k?m|(kilo)?met(er|re|ro)s?)?"
)
"""Names that are not `sure` also have other uses, so they count only if they hold distances."""
