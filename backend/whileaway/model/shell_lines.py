"""Reads the small part of shell syntax whose meaning is plain without running it, in bash and zsh alike."""

import re
import sys
from typing import NamedTuple

MAX_LINE = 10_000
QUOTED = "\0"

_END = r"(?=[ \t\n;|]|&&|\Z)"
_GAP = re.compile(r"(?:[ \t]|\\\n)*")
_OPERATOR = re.compile(r"&&|\|\||[|;\n]")
_HARMLESS_REDIRECTION = re.compile(
    rf"(?:[12]?>&[12]|(?:[12]?>>?|<) *+/dev/null){_END}|&> *+/dev/null(?= *(?:[\n;|]|&&|\Z))"
)
_PIECE = re.compile(
    r"""(?P<bare>[^ \t\n;|&<>()$`'"\\]+)
      | '(?P<single>[^']*)(?<!\\)'
      | "(?P<double>(?:[^"$`\\]|\\[^\n]|\$(?=["|)/ ]|\\[|)]))*+)"
      | \\(?P<escaped>[^\n])""",
    re.VERBOSE,
)
_WORD_END = re.compile(_END)
_UNREADABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
# On Windows the shell may be PowerShell, which reads these otherwise.
_UNREADABLE_ON_WINDOWS = re.compile(r"[\\\u2018-\u201e]|--%|(?i:\b(?:env|variable|function|hk..|cert):)")


class Word(NamedTuple):
    text: str
    bare: str  # `text` with each quoted character replaced by QUOTED

    @property
    def is_glob(self) -> bool:
        return any(character in self.bare for character in "*?[")


class Part(NamedTuple):
    """One simple command, with the operators on either side of it."""

    before: str
    words: list[Word]
    after: str


def parse(line: str) -> list[Part] | None:
    """None for anything beyond words, quotes, globs, pipes, lists and redirections that write nothing."""
    if len(line) > MAX_LINE or _UNREADABLE.search(line):
        return None
    if sys.platform == "win32" and _UNREADABLE_ON_WINDOWS.search(line):
        return None
    parts: list[Part] = []
    words: list[Word] = []
    before, position = ";", 0
    while (position := _skip_gap(line, position)) < len(line):
        if redirection := _HARMLESS_REDIRECTION.match(line, position):
            if not words:
                return None
            position = redirection.end()
        elif operator := _OPERATOR.match(line, position):
            position = operator.end()
            if words:
                after = operator[0].replace("\n", ";")
                parts.append(Part(before, words, after))
                before, words = after, []
            elif operator[0] != "\n":
                return None
        else:
            word, position = _read_word(line, position)
            if word is None or not (expanded := _expand_braces(word)) or any(map(_is_special, expanded)):
                return None
            words += expanded
    if words:
        return [*parts, Part(before, words, ";")]
    return parts if parts and before == ";" else None


def _skip_gap(line: str, position: int) -> int:
    gap = _GAP.match(line, position)
    return gap.end() if gap else position


def _read_word(line: str, position: int) -> tuple[Word | None, int]:
    text = bare = ""
    while not _WORD_END.match(line, position):
        if not (piece := _PIECE.match(line, position)):
            return None, position
        content = piece[piece.lastgroup or 0]
        if piece.lastgroup == "double":
            content = re.sub(r'\\([$`"\\])', r"\1", content)
        text += content
        bare += content if piece.lastgroup == "bare" else QUOTED * len(content)
        position = piece.end()
    return Word(text, bare), position


def _expand_braces(word: Word) -> list[Word]:
    """Keeps `@{u}` and expands one list such as `src/{a,b}.py`. Empty for anything more."""
    if not re.search("[{}]", re.sub(r"\{(?:(?!\.\.)[^{},])+\}|^\{\}$", "", word.bare)):
        return [word]
    group = re.fullmatch(r"[^{}]*\{([^{},]+(?:,[^{},]+)+)\}[^{}]*", word.bare)
    if not group:
        return []
    (start, end), text, bare = group.span(1), word.text, word.bare
    choices = [choice.span() for choice in re.compile("[^,]+").finditer(bare, start, end)]
    return [
        Word(text[: start - 1] + text[a:b] + text[end + 1 :], bare[: start - 1] + bare[a:b] + bare[end + 1 :])
        for a, b in choices
    ]


def _is_special(word: Word) -> bool:
    """A comment, zsh's `=program`, a `~` inside an assignment, or PowerShell's arrays and splatting."""
    on_windows = sys.platform == "win32" and re.search("^@|[,{]", word.bare)
    return bool(on_windows or re.search("^#|^=.|:~", word.bare))
