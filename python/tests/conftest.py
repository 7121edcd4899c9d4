from pathlib import Path

import pytest

import lexicade


@pytest.fixture(scope="session")
def words():
    return lexicade.Words()


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch):
    """No test touches the checkout, or the score file of whoever runs it."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def download(away_from_home):
    """A stand-in for the page's download. The page's own tests play the sites made from it."""
    Path("page").mkdir()
    for name in ("index.html", "lexicade.wasm", "worker.js", "site.json"):
        Path("page", name).write_text("{}")
