import pytest

from tests.engine.workflows.species.atlas import contents, make_atlas


@pytest.fixture(scope="session")
def atlas(example, tmp_path_factory):
    return make_atlas(example, tmp_path_factory.mktemp("atlas"))


@pytest.fixture(scope="session")
def unbroken(atlas, tmp_path_factory):
    """The folder, rows and files of a plain run on one thread. Tests must not change them."""
    folder = tmp_path_factory.mktemp("unbroken")
    rows = atlas.run(folder, threads=1)
    return folder, rows, contents(folder)
