"""The command line."""

from stolik.cli.app import app
from stolik.cli.streams import forgiving_streams


def main() -> None:
    with forgiving_streams():
        app(prog_name="stolik")
