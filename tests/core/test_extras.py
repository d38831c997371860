import importlib

import pytest

from stolik.core.extras import needing


def test_a_missing_library_names_its_extra():
    with pytest.raises(ImportError, match=r'no_such .* pip install "stolik\[rl\]"'), needing("rl"):
        importlib.import_module("no_such")


def test_a_module_missing_from_stolik_is_not_blamed_on_an_extra():
    with pytest.raises(ModuleNotFoundError, match="No module named"), needing("rl"):
        importlib.import_module("stolik.no_such")
