"""Which language the reader wants."""

from __future__ import annotations

import ctypes
import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path

LANGUAGES = ("en", "pl")
_FALLBACK = "en"
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def default_language() -> str:
    """The first language of the user's locale that we speak, looked for as gettext does."""
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    current = next(filter(None, named), None) or _system_locale()
    # The C locale asks for no translation, whatever LANGUAGE lists.
    preferred = [] if current in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in [*preferred, current])
    return next((code for code in codes if code in LANGUAGES), _FALLBACK)


def _system_locale() -> str:
    name = ""
    if sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":  # not every terminal there sets LANG
        with suppress(OSError, ValueError, LookupError, RuntimeError):
            preferences = (Path.home() / _MAC_PREFERENCES).read_bytes()
            name = str(plistlib.loads(preferences)["AppleLanguages"][0])
    return name
