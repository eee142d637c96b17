import pytest

from dev.package import build


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    """The plugin ZIP and the wheel of the last commit, as `./run package` builds them."""
    return build(tmp_path_factory.mktemp("dist"))
