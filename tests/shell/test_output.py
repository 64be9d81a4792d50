import unicodedata
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from whileaway.model.transcript import Command, Entry, Text
from whileaway_shell.cli.output import printable, table
from whileaway_shell.cli.transcript import Printer


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from(["\x1b", "[", "31m", "]0;", "\x9b", "\r", "\n", "\x07"]) | st.text()).map(
        "".join
    )
)
def test_no_control_character_reaches_the_terminal(text):
    assert {letter for letter in printable(text) if unicodedata.category(letter) == "Cc"} <= {"\n", "\t"}


def test_colours_are_dropped_and_what_would_hide_text_is_spelled_out():
    assert printable("\x1b[31mrm -r x\x1b[0m\r\x1b[2Kls\u202e") == "rm -r x\\r\\x1b[2Kls\\u202e"


def test_a_table_aligns_wide_letters_and_keeps_a_row_on_one_line():
    assert table([("日本", "a\nb"), ("abcde", "c")]) == "日本   a b\nabcde  c"


def test_a_streaming_entry_is_printed_once(capsys):
    printer = Printer()
    for revision, (position, body) in enumerate(
        [
            (0, Text(text="All ")),
            (0, Text(text="All is well.")),
            (1, Command(id="c", command="make", output="bui")),
            (1, Command(id="c", command="make", output="built\n", exit_code=0)),
        ]
    ):
        printer.show(Entry(position, revision, datetime.now(UTC), body))
    assert capsys.readouterr().out == "All is well.\n\n$ make\n  built\n  (exit code 0)"
