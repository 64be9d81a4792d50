import pytest


def test_prints_due_times_in_the_zone_with_no_backend(terminal):
    arguments = [
        "next",
        "0 9 * * 1-5",
        "--timezone",
        "Europe/Berlin",
        "--after",
        "2027-03-26T08:30",
        "--count",
        2,
    ]
    times = ["2027-03-26T09:00:00+01:00", "2027-03-29T09:00:00+02:00"]
    assert terminal.run(*arguments).split() == times
    assert terminal.json(*arguments) == times
    assert terminal.run("--json", *arguments) == terminal.run(*arguments, "--json")


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["0 0 9 * * *"], 1, "five"),
        (["@daily", "--timezone", "Mars/Olympus"], 1, "Mars/Olympus"),
        (["@daily", "--after", "soon"], 2, "soon"),
        (["@daily", "--count", "0"], 2, "--count"),
    ],
)
def test_bad_input_is_refused_with_the_cause(terminal, arguments, code, cause):
    assert cause in terminal.run("next", *arguments, code=code)
