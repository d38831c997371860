"""The command line."""

import sys

from stolik.cli.app import app
from stolik.cli.streams import forgiving_streams


def main() -> None:
    # A user's `module:Class` may lie in the present folder. Last, so that it shadows nothing.
    sys.path.append("")
    with forgiving_streams():
        app(prog_name="stolik")
