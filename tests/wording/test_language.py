import pytest

from stolik.wording import default_language, words


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pl_PL", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "pl_PL"}, "pl"),
        ({"LC_ALL": "", "LANG": "pl"}, "pl"),
        ({"LANG": "en_US", "LANGUAGE": "de:pl:en"}, "pl"),
        ({"LC_ALL": "C", "LANGUAGE": "pl"}, "en"),
        ({"LANG": "plt_MG"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, environment, language):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(variable, environment.get(variable, ""))
    assert default_language() == language


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, pl, got 'de'"):
        words("de")
