import subprocess
import sys

import pytest


@pytest.mark.parametrize("at_a_real_table", [False, True])
def test_schemathesis_finds_no_server_error(room, tmp_path, at_a_real_table):
    table = room.open_table("canasta", seats=["human", "human", "human"])
    for name in ("Ala", "Olek", "Ewa"):
        table.sit(name)
    settings = f'[parameters]\n"path.id" = "{table.id}"\n' if at_a_real_table else ""
    (tmp_path / "schemathesis.toml").write_text(settings)
    flags = (
        "--checks not_a_server_error --max-examples 20 --seed 1 --phases examples,coverage,fuzzing"
    )
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()", "run"]
    command += [f"{room.http.base_url}/openapi.json", *flags.split()]
    command += ["--header", f"Authorization: Bearer {table.tokens[1]}"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 8" in run.stdout
