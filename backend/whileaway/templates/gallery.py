"""The gallery. A template is a definition file whose first line is a comment that describes it."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from whileaway.model.definition import Definition, Template
from whileaway.model.schedule_words import in_words

ORDER = [
    "code-review",
    "dependency-updates",
    "test-coverage",
    "security-audit",
    "todo-sweep",
    "ci-triage",
    "release-notes",
]


@cache
def gallery() -> list[Template]:
    return [_template(template_id) for template_id in ORDER]


def _template(template_id: str) -> Template:
    text = Path(__file__).with_name(f"{template_id}.toml").read_text(encoding="utf-8")
    definition = msgspec.convert(tomllib.loads(text), Definition)
    description = text.partition("\n")[0].removeprefix("# ")
    return Template(template_id, description, in_words(definition, "UTC"), definition)
