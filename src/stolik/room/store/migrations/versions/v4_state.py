"""The column `party` becomes `state` and gets every key, so that no reader needs a default."""

import json
from typing import Any

from alembic import op
from sqlalchemy import column, select, table, update

revision = "4"
down_revision = "3"

_tables = table("tables", column("id"), column("state"))

# What a missing key meant.
_TABLE: dict[str, Any] = {
    **dict.fromkeys(("host", "absent_host", "take_back", "ending", "clock"), None),
    **dict.fromkeys(("said", "question"), None),
    **dict.fromkeys(("host_starts", "playing", "ended_early", "too_long"), False),
    **dict.fromkeys(("skipping", "hurried", "hints"), False),
    **dict.fromkeys(("games_started", "games_finished", "timed_out_at"), 0),
    **dict.fromkeys(("held_until", "clock_set_at"), 0),
    **dict.fromkeys(("waiting", "results", "notices", "reading"), ()),
    "pace": "none",
}
_PLAYER: dict[str, Any] = {
    **dict.fromkeys(("level", "token_hash", "deck", "seat_pass", "heir"), None),
    **dict.fromkeys(("wins", "away_since", "sees_from"), 0),
    **dict.fromkeys(("away", "stand_in"), False),
}


def upgrade() -> None:
    op.alter_column("tables", "party", new_column_name="state")
    connection = op.get_bind()
    for table_id, text in connection.execute(select(_tables)).all():
        try:
            state = json.dumps(_completed(json.loads(text)))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # a damaged table stays as it is, and must not keep the room shut
        connection.execute(update(_tables).where(_tables.c.id == table_id).values(state=state))


def _completed(party: dict[str, Any]) -> dict[str, Any]:
    state = _TABLE | party
    why = "too-long" if state.pop("too_long") else "agreed"
    state["cut_short"] = why if state.pop("ended_early") else None
    state.pop("notice", None)  # it was shown once, and had no place in a log
    for key in ("seats", "waiting"):
        state[key] = [player and _completed_player(player) for player in state[key]]
    return state


def _completed_player(player: dict[str, Any]) -> dict[str, Any]:
    offered = player.get("seat_pass")
    return _PLAYER | player | {"seat_pass": offered and {"from_terminal": False} | offered}
