"""A table knows whether a person has moved at it, and each result who played."""

import json
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, column, false, select, table, update

revision = "3"
down_revision = "2"

_tables = table("tables", column("id"), column("party"), column("person_moved", Boolean))
_entries = table("entries", column("table_id"), column("kind"))


def upgrade() -> None:
    op.add_column("tables", Column("person_moved", Boolean, nullable=False, server_default=false()))
    connection = op.get_bind()
    moves = select(_entries.c.table_id).where(_entries.c.kind == "move").distinct()
    moved_at = set(connection.scalars(moves))
    for table_id, text in connection.execute(select(_tables.c.id, _tables.c.party)).all():
        try:
            party = json.loads(text)
            players = [player for player in party["seats"] + party["waiting"] if player]
            for result in party["results"]:
                result["players"] = _ids(result["names"], players)
            has_people = any(player["level"] is None for player in players)
            row = {"party": json.dumps(party), "person_moved": has_people and table_id in moved_at}
        except (ValueError, LookupError, TypeError):
            row = {"person_moved": True}  # a damaged table is kept, for whoever would mend it
        connection.execute(update(_tables).where(_tables.c.id == table_id).values(row))


def _ids(names: list[str], players: list[dict[str, Any]]) -> list[str | None]:
    """A result had names alone. One that two people bore says nothing of who sat where."""
    bearers = [[player["id"] for player in players if player["name"] == name] for name in names]
    return [ids[0] if len(ids) == 1 else None for ids in bearers]
