"""Tables, an entry for each start, move and take-back, and when each person was last seen."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("code", String(16), nullable=False, unique=True),
        Column("revision", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("party", Text, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("due_at", Double),
        Column("games_finished", Integer, nullable=False),
    )
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    op.create_table(
        "presence",
        Column("table_id", String(32), primary_key=True),
        Column("player_id", String(16), primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "entries",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("game_number", Integer, nullable=False),
        Column("kind", String(16), nullable=False),
        Column("seat", Integer),
        Column("text", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
