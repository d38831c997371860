from hosting import hosted


def test_a_backup_of_a_live_room_opens_with_every_move(run, tmp_path):
    database, copy = f"sqlite:///{tmp_path / 'room'}", tmp_path / "copy"
    with hosted(database) as room:
        table = room.open_table()
        table.sit("Ala"), table.sit("Olek"), table.move(1, "draw")
        assert run("backup", copy, "--db", database).exit_code == 0
        before = table.get(1)
        table.move(2, "draw")
        again = run("backup", copy, "--db", database, "--lang", "en")
        assert (again.exit_code, "exists already" in again.stderr) == (2, True)
    with hosted(copy) as room:
        assert room.same(table).get(1) == before


def test_a_room_that_is_not_there_is_not_made_by_backing_it_up(run, tmp_path):
    assert run("backup", tmp_path / "copy", "--db", f"sqlite:///{tmp_path / 'no'}").exit_code == 2
    assert not {"copy", "no"} & {path.name for path in tmp_path.iterdir()}
