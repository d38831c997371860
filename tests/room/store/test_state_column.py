from dataclasses import fields

from hypothesis import given
from hypothesis import strategies as st

from stolik.room.model.parts import Club, Proposals, Series, Setup, Talk, Tempo
from stolik.room.model.players import Player
from stolik.room.model.roster import Roster
from stolik.room.model.table import Table
from stolik.room.store import state_column


def every_field(cls, **given):
    return st.builds(cls, **{field.name: ... for field in fields(cls)} | given)


HEIRS = every_field(Player, heir=st.none())
PLAYERS = every_field(Player, heir=st.none() | HEIRS)
ROSTERS = every_field(
    Roster,
    seats=st.lists(st.none() | PLAYERS, max_size=2),
    waiting=st.lists(PLAYERS, max_size=1),
    resting=st.lists(PLAYERS, max_size=1),
)


@given(
    st.tuples(
        every_field(Setup), ROSTERS, *map(every_field, (Series, Proposals, Tempo, Talk, Club))
    )
)
def test_every_field_of_every_part_comes_back(parts):
    table = Table("id", "CODE", *parts)
    again = state_column.from_text("id", "CODE", state_column.to_text(table))
    assert repr(again) == repr(table)  # which holds for NaN too
