from hosting import hosted
from stolik.room.model import agreements, moves, notices, seats
from stolik.room.model.parts import Setup

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D 5D 6D 8D\n"


def told(shown):
    return [(notice["kind"], notice["at"]) for notice in shown["room"]["notices"]]


def started():
    table = seats.open_table(Setup("makao", "basic"), ["human", "human"], now=0)
    for name in ("Ala", "Olek"):
        table = seats.sit(table, name, name, None, wait=False)
    return table, *table.roster.seated()


def test_each_notice_keeps_its_place_among_the_moves_after_a_restart(tmp_path):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        before = table.command(1, "set-hints", allowed=True).json()["room"]["events_to"]
        table.move(1, "play 8H")
        after = table.command(1, "set-hints", allowed=False).json()["room"]["events_to"]
    with hosted(tmp_path / "db") as room:
        assert before < after
        assert told(room.same(table).get()) == [("hints-on", before), ("hints-off", after)]


def test_a_flood_pushes_out_neither_another_kind_nor_another_players_line():
    table, ala, olek = started()
    table = notices.tell(notices.tell(table, "seat-offered", olek), "timed-out", olek)
    for _ in range(3 * notices.KEPT_OF_A_KIND):
        table = notices.tell(table, "timed-out", ala)
    kept = table.talk.notices
    assert len(kept) == notices.KEPT_OF_A_KIND + 1
    assert [(one.kind, one.name) for one in kept[:2]] == [
        ("seat-offered", "Olek"),
        ("timed-out", "Olek"),
    ]
    assert [one.number for one in kept] == sorted({one.number for one in kept})


def test_a_notice_from_among_undone_moves_follows_those_that_stand():
    table, ala, _ = started()
    current = table.started()
    seat = current.game.turn
    moved = moves.move(table, seat, table.version, str(current.game.view(seat).moves()[0]))
    moved = notices.tell(moved, "hints-on", ala)
    undone = agreements._take_back(moved, moved.started().taken_back(seat, moved.now))
    assert moved.talk.notices[0].at > undone.talk.notices[0].at == current.event_count


def test_only_the_lines_on_seats_outlast_their_game():
    table, ala, olek = started()
    table = notices.tell(notices.tell(table, "seat-offered", olek), "timed-out", olek)
    table = agreements.propose_end(table, ala)
    table = agreements.answer(table, olek, "ending", agree=True)
    table = seats.start(notices.tell(seats.set_up_next(table), "hints-on", ala))
    assert [(one.kind, one.game) for one in table.talk.notices] == [
        ("seat-offered", 1),
        ("hints-on", 2),
    ]
