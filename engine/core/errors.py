"""The one family of errors that the engine raises."""


class NicheTuneError(Exception):
    """Something that the user can put right; the text names the cause and the remedy."""


class TooFewRecordsError(NicheTuneError):
    """Cleaning left fewer records than a model needs."""


class Cancelled(NicheTuneError):
    """The user stopped the run."""
