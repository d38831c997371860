"""Every table names its rules. One that named none keeps those that schema 1 meant by that."""

import json
from typing import Any

from alembic import op
from sqlalchemy import column, select, table, update

revision = "2"
down_revision = "1"

_tables = table("tables", column("id"), column("party"))


def upgrade() -> None:
    connection = op.get_bind()
    for table_id, text in connection.execute(select(_tables)).all():
        try:
            party = json.loads(text)
            if party["rules"] is not None:
                continue
            party["rules"] = _implied_rules(party)
        except (ValueError, LookupError, TypeError):
            continue  # a damaged table stays as it is, and must not keep the room shut
        connection.execute(
            update(_tables).where(_tables.c.id == table_id).values(party=json.dumps(party))
        )


def _implied_rules(party: dict[str, Any]) -> str:
    makao = "popular finish=first" if len(party["seats"]) >= 6 else "popular"
    return {"makao": makao, "canasta": "polish", "caravan": "basic"}[party["game"]]
