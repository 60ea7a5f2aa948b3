from uuid import uuid4

import pytest

from support.browser import browser, page

__all__ = ["browser", "page"]


@pytest.fixture(scope="session", autouse=True)
def _cache_for_shared_fixtures(tmp_path_factory):
    """Neither a test nor a program that it starts may touch the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEPRESS_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        # A crash must not pass for a refusal.
        patch.setenv("RULEPRESS_TRACEBACK", "1")
        yield


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Each test starts with an empty cache, so that none passes on another's work."""
    folder = tmp_path_factory.getbasetemp() / f"cache-{uuid4().hex}"
    monkeypatch.setenv("RULEPRESS_CACHE_DIR", str(folder))
    return folder
