import pytest

from stolik import MalformedRecord
from stolik.records.text import LONGEST_LINE, MOST_BYTES, decode, read_file, read_lines

TEXT = "game: makao\nnames: Żaneta, Łukasz\n"


def said(text):
    return [(line.number, line.key, line.value.strip()) for line in read_lines(text)]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
def test_a_file_is_read_in_the_encoding_it_was_saved_in(tmp_path, encoding):
    (tmp_path / "game.txt").write_bytes(TEXT.encode(encoding))
    assert read_file(tmp_path / "game.txt") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1250", "iso-8859-2"])
@pytest.mark.parametrize("name", ["Bąk", "Gąska", "Jaś", "Staś", "Kuźma", "Śliwa", "Józef", "Ala"])
def test_a_single_polish_letter_is_enough(name, encoding):
    text = f"game: makao\nnames: {name}, Olek\nhand 1: 8H\nhand 2: 9C\npile: 9H\nstock:\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_keep_their_numbers_past_blanks_and_comments(end):
    text = end.join(["# a: b", "", "\tHAND\u00a0 1 : 8H # mine", r"names: No\#1"])
    assert said(text) == [(3, "hand 1", "8H"), (4, "names", r"No\#1")]


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"game: makao\nplay 8H", "no-colon", 2),
        (b"game: makao\n\n#" + b"x" * LONGEST_LINE, "line-too-long", 3),
        (b"game: makao\n\x81\x98", "not-text", 2),
        (b"\n" * (MOST_BYTES + 1), "record-too-large", 1),
    ],
    ids=["no-colon", "line-too-long", "not-text", "record-too-large"],
)
def test_what_cannot_be_read_is_refused_with_its_line(data, code, line):
    with pytest.raises(MalformedRecord) as refusal:
        said(decode(data))
    assert (refusal.value.code, refusal.value.line) == (code, line)
