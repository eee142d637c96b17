import random
from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scale, Scheme, Tuning
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.lambdas import export_lambdas, import_lambdas
from nichetune.engine.workflows.null_models import null_models
from nichetune.engine.workflows.select_model import select_model
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, column, read_csv

TEXT = """(soil=2.0), 0.7, 0.0, 1.0
rain, 0.0, 100.0, 500.0
temp, 1.5, -10.0, 10.0
temp^2, -2.0, 0.0, 100.0
rain*temp, 0.4, -2000.0, 4000.0
(250.5<rain), 3.0E-1, 0.0, 1.0
'rain, 1.2, 300.0, 500.0
`temp, -0.8, -10.0, -2.0
linearPredictorNormalizer, 2.0
densityNormalizer, 50.0
numBackgroundPoints, 1000
entropy, 5.0
"""


def written_out(rain, soil, temp, clamp):
    """The raw output of TEXT, as the Java program works it out."""
    hold = np.clip if clamp else lambda values, low, high: values
    rain, temp = hold(rain, 100, 500), hold(temp, -10, 10)
    total = 0.7 * (soil == 2) + 1.5 * (temp + 10) / 20 - 2 * temp**2 / 100
    total += 0.4 * hold((rain * temp + 2000) / 6000, 0, 1) + 0.3 * (rain >= 250.5)
    total += 1.2 * np.maximum(0, rain - 300) / 200 - 0.8 * np.maximum(0, -2 - temp) / 8
    return np.minimum(1, np.exp(total - 2) / 50)


@pytest.fixture
def load(tmp_path):
    def read(text):
        path = tmp_path / "Some_bird.lambdas"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return import_lambdas(path)

    return read


def predictions(model, columns, outcome=None, **options):
    values = np.column_stack([columns[p.name] for p in model.samples.predictors])
    return model.suitability([outcome or model.selected], **options)(values)[0]


def test_the_java_programs_predictions_are_reproduced(shared, tmp_path):
    write_model(import_lambdas(shared / "reference/maxentjar_nz05.lambdas"), tmp_path / "m")
    model = read_model(tmp_path / "m")
    rows = read_csv(shared / "data/nceas/nz_background.csv")[:500]
    columns = {p.name: column(rows, p.name) for p in model.samples.predictors}
    java = read_csv(shared / "reference/maxentjar_nz05_predictions.csv")
    assert predictions(model, columns) == pytest.approx(column(java, "Cloglog"), abs=1e-6)
    raw = predictions(model, columns, scale=Scale.RAW)
    assert raw == pytest.approx(column(java, "raw"), rel=1e-4, abs=1e-10)


@pytest.mark.parametrize("clamp", [True, False])
def test_javas_cap_and_running_hinges_survive_saving_and_export(load, tmp_path, clamp):
    write_model(load(TEXT), tmp_path / "m")
    export_lambdas(tmp_path / "m", tmp_path / "again.lambdas")
    rain, soil, temp = np.meshgrid([0, 250, 250.5, 400, 500, 700, 5000], [1, 2], [-20, -5, 3, 15])
    columns = {"rain": rain.ravel(), "soil": soil.ravel(), "temp": temp.ravel()}
    expected = written_out(*columns.values(), clamp)
    assert (expected == 1).any() != clamp
    for model in (read_model(tmp_path / "m"), import_lambdas(tmp_path / "again.lambdas")):
        found = predictions(model, columns, scale=Scale.RAW, clamp=clamp)
        assert found == pytest.approx(expected, rel=1e-12)
        assert model.seen == ((100, 500), (2,), (-10, 10))


def test_steps_that_need_samples_say_so(load):
    model = load(TEXT)
    assert model.species == "Some bird"
    assert model.results.rows()[0]["ncoef"] == 7
    for step in (null_models, lambda m: m.suitability([m.selected], Scale.CUMULATIVE)):
        with pytest.raises(NicheTuneError, match="needs the training records"):
            step(model)
    with pytest.raises(NicheTuneError, match="nothing to select"):
        select_model(model)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        "\n" + TEXT.replace("\n", ",,\r\r").replace(", ", ","),
        TEXT.strip().replace(", ", " ,\t"),
    ],
)
def test_other_ways_of_saving_give_the_same_model(load, text):
    assert load(text).identity == load(TEXT).identity


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "cut short"),
        (TEXT[: TEXT.index("entropy")], "closing lines entropy"),
        (TEXT + TEXT, "line 21.*twice"),
        (TEXT.replace("1.5", "1,5"), "line 3.*decimal points"),
        (TEXT.replace("50.0", "50,5"), "line 10.*one number"),
        (TEXT.replace("1.5", "NaN"), "not a usable number"),
        (TEXT.replace("1.5", "1e999"), "not a usable number"),
        (TEXT.replace("50.0", "0"), "No model can have"),
        (TEXT.replace("300.0", "500.0"), "not above its minimum"),
        (TEXT.replace("^2", "^p"), "not one of Maxent's features"),
        (TEXT.replace("0.7, 0.0, 1.0", "0.7, 0.0, 2.0"), "from 0 to 1"),
        (TEXT.replace("rain, 0.0, 100.0, 500.0\n", ""), "“rain”.*one linear line"),
        (TEXT.replace("soil", "temp"), "“temp” either classes alone"),
        (TEXT[TEXT.index("linearP") :], "names no predictor"),
        (TEXT.replace("soil", "forêt").encode("cp1252"), "not in UTF-8"),
        ("\n" * 100_001, "Too many lines"),
    ],
    ids=lambda value: value[:24] if len(value) < 40 else "",
)
def test_damaged_files_get_a_message(load, text, message):
    with pytest.raises(NicheTuneError, match=message):
        load(text)


def test_a_mangled_file_gives_a_sound_model_or_a_message(load, tmp_path):
    chance = random.Random(1)
    bits = [*"(),*^=<'`.-e09\n \0é{", "", "1e100", "-1e100", "1e-100", "nan", "entropy", "rain"]
    accepted = 0
    for _ in range(1500):
        text = TEXT
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(bits) + text[at + chance.choice([0, 1, 1, 3, 20]) :]
        try:
            model = load(text)
        except NicheTuneError:
            continue
        accepted += 1
        write_model(model, tmp_path / "m")
        model = read_model(tmp_path / "m")
        values = np.repeat([[-1e39], [2.0], [1e39]], len(model.seen), axis=1)
        for clamp in (True, False):
            assert np.isfinite(model.suitability([model.selected], clamp=clamp)(values)).all()
    assert 50 < accepted < 1000


def tuned_on(columns, classes):
    """A species that favours high values of the first column, in steps."""
    first = next(iter(columns.values()))
    weights = np.exp(np.floor(6 * (first - first.min()) / np.ptp(first)) / 2)
    picks = np.random.default_rng(0).choice(len(first), 300, p=weights / weights.sum())
    records = {name: values[picks] for name, values in columns.items()}
    study = Study(
        records | {"species": ["bird"] * 300},
        background=columns | {"species": ["background"] * len(first)},
        predictor_fields=[name for name in columns if name != "soil"],
        categorical_fields=[name for name in columns if name == "soil"],
    )
    tuning = Tuning(feature_classes=classes, multipliers=(0.1,))
    return tune(study, tuning, Partitioning(Scheme.NONE), progress=Log())


@pytest.mark.parametrize("kind", [np.float64, np.float32])
@pytest.mark.parametrize(("start", "step"), [(0, 1), (0.3, 0.1), (-2.2, 0.7)])
def test_export_then_import_predicts_alike_even_with_knots_on_data_values(
    tmp_path, kind, start, step
):
    chance = np.random.default_rng(2)
    columns = {
        "temp é": (start + step * (np.arange(1040) % 52)).round(1).astype(kind).astype(float),
        "rain (mm)": chance.uniform(100, 900, 1040),
        "flat": np.full(1040, 3.0),
        "soil": chance.choice([0.1, 2, 7], 1040),
    }
    model = tuned_on(columns, ("T", "LQHPT"))
    wider = {name: np.append(values, values * 3 - 4) for name, values in columns.items()}
    wider["temp é"] = np.append(columns["temp é"], chance.uniform(-30, 80, 1040))
    for outcome in model.outcomes:
        log = Log()
        export_lambdas(model, tmp_path / "m.lambdas", outcome.candidate.settings, log)
        back = predictions(import_lambdas(tmp_path / "m.lambdas"), wider)
        assert back == pytest.approx(predictions(model, wider, outcome), abs=1e-4)
        assert not log.warnings


def test_values_that_single_precision_blurs_are_reported(tmp_path):
    log = Log()
    model = tuned_on({"time": 1e8 + np.arange(200.0)}, ("L",))
    export_lambdas(model, tmp_path / "m.lambdas", progress=log)
    assert "seven digits" in log.warnings[0]
    with pytest.raises(NicheTuneError, match="cannot tell the classes of “soil” apart"):
        export_lambdas(tuned_on({"soil": 1e8 + np.arange(60) % 3}, ("L",)), tmp_path / "c.lambdas")


@pytest.mark.parametrize(
    "name", ["a,b", "a*b", "km^2", "a=b", "<5", "it's", "`a", "entropy", "a\nb"]
)
def test_names_that_the_format_cannot_hold_are_refused(model, tmp_path, name):
    first, *others = model.samples.predictors
    samples = replace(model.samples, predictors=(replace(first, name=name), *others))
    with pytest.raises(NicheTuneError, match="cannot hold these predictors' names"):
        export_lambdas(replace(model, samples=samples), tmp_path / "m.lambdas")
    assert not list(tmp_path.iterdir())
