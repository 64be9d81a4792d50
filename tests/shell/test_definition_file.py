import re
from datetime import UTC, date, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from whileaway.model.definition import Definition, Step
from whileaway.model.errors import Invalid
from whileaway.model.triggers import Cron, Every, Once
from whileaway_shell.cli.definition_file import MAX_CHARACTERS, DefinitionFile, to_toml
from whileaway_shell.cli.output import printable

START = 'name = "Review"\nprompt = "Look."\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "job.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return DefinitionFile(str(path)).parse()

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_reads_the_same_however_it_was_saved(read, mark, newline):
    text = mark + 'name = "Café"\nprompt = """\nOne.\nTwo."""\n'.replace("\n", newline)
    assert read(text) == Definition(name="Café", prompt="One.\nTwo.")


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize("moment", ["2030-05-17T09:00:00", "2030-05-17 09:00"])
def test_dates_and_times_need_no_quotes(read, quote, moment):
    definition = read(
        f"{START}ends_on = {quote}2031-01-31{quote}\n"
        f'[[triggers]]\ntype = "once"\nat = {quote}{moment}{quote}\n'
        f'[[triggers]]\ntype = "every"\nunit = "days"\nstart = {quote}2030-05-17{quote}\n'
        f"times = [{quote}09:00{quote}, 17:30:00]\n"
    )
    assert definition.ends_on == date(2031, 1, 31)
    assert definition.triggers == [
        Once(at=datetime(2030, 5, 17, 9)),
        Every(unit="days", start=datetime(2030, 5, 17), times=("09:00", "17:30")),
    ]


def test_relative_folders_start_from_the_file(read, tmp_path):
    definition = read(f'{START}folders = [".", "../shop", "~/code"]')
    assert definition.folders == [str(tmp_path), str(tmp_path.parent / "shop"), "~/code"]


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ('acess = "ask"', 3, "`acess` is not a known key"),
        ('\n# note\naccess = "all"', 5, "`access`"),
        ('grants = [\n  "git log",\n  7,\n]', 5, "`grants[1]`"),
        ('steps = [\n  { run = "a" },\n  { runs = "b" },\n]', 5, "`steps[1].runs`"),
        (
            '[[triggers]]\ntype = "cron"\ncron = "x"\n[[triggers]]\ntype = "cron"\ncron = 5',
            8,
            "`triggers[1].cron`",
        ),
        ('\n[[triggers]]\ntype = "cron"', 4, "`triggers[0].cron` is required"),
        ('[[triggers]]\ntype = "once"\nat = 2030-05-17', 5, "`triggers[0].at`"),
        ('[triggers]\ntype = "cron"', 3, "`triggers`"),
        ('[[trigger]]\ntype = "cron"', 3, "`trigger` is not a known key"),
        ("agent = claude\nworktree = true", 3, "agent = claude"),
        ('name = "Again"\n\nworktree = true', 3, '"name" already exists'),
    ],
)
def test_a_fault_is_named_by_file_line_and_key(read, rest, line, words):
    with pytest.raises(Invalid, match=f"(?s)job.toml, line {line}: .*{re.escape(words)}"):
        read(START + rest)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "`name` is required"),
        (START.encode("utf-16"), "not UTF-8"),
        ("#" * (MAX_CHARACTERS + 1), "longer than"),
    ],
    ids=["empty", "UTF-16", "huge"],
)
def test_a_file_that_is_no_definition_is_refused(read, content, words):
    with pytest.raises(Invalid, match=f"job.toml.*{words}"):
        read(content)


def test_defaults_are_left_out():
    definition = Definition(name="Review", prompt="Look.", triggers=[Cron(cron="0 9 * * *")])
    assert to_toml(definition) == START + '\n[[triggers]]\ntype = "cron"\ncron = "0 9 * * *"\n'


texts = st.text(
    st.sampled_from("\"'\\\n\r\t \x1b\x00\x7f\x85\u202e\u2028\ufeffaé#[") | st.characters(codec="utf-8"),
    max_size=40,
)
moments = st.datetimes(timezones=st.none() | st.just(UTC))
triggers = (
    st.builds(Cron, cron=texts)
    | st.builds(Once, at=moments)
    | st.builds(Every, unit=st.just("days"), start=st.none() | moments, times=st.just(("09:00",)))
)
definitions = st.builds(
    Definition,
    name=texts,
    prompt=texts,
    steps=st.lists(st.builds(Step, prompt=texts, run=texts), max_size=2),
    grants=st.lists(texts, max_size=2),
    triggers=st.lists(triggers, max_size=2),
    ends_on=st.none() | st.dates(),
    enabled=st.booleans(),
)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(definition=definitions)
def test_what_is_printed_reads_back_unchanged(read, definition):
    assert read(printable(to_toml(definition))) == definition
