"""A record's fault, for a program to read."""

from __future__ import annotations

import json

from stolik import StolikError
from stolik.wording import default_language, words


def print_fault(error: StolikError, language: str | None) -> None:
    message = words(str(language or default_language())).refusal(error, None)
    fault = {"kind": error.kind, "line": error.line, "code": error.code, "message": message}
    print(json.dumps({"error": fault}))
