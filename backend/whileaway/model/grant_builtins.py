"""Programs that need no grant. Only the options listed here are covered: none writes, executes, opens a file
of its own or follows links, in the GNU or the BSD version."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Usage:
    short: str = ""  # as for getopt: a letter before ":" takes a value
    long: str = ""  # a name before "=" takes a value
    script: Callable[[str], object] | None = None  # judges the first operand, or the values of -e
    text: Callable[[list[str]], object] | None = None  # judges operands that are not paths
    max_paths: int | None = None


def _anything(_: object) -> bool:
    return True


def _sed_grammar() -> re.Pattern[str]:
    def regex(end: str) -> str:
        bracket = rf"\[\^?+\]?+(?:\[:\w+:\]|[^]\[\\\n{end}])*+\]"
        return rf"(?:\\.|{bracket}|[^\[\\\n{end}])*+"

    address = rf"(?:\d+|\$|/{regex('/')}/)"
    substitutions = [rf"s[{end}]{regex(end)}[{end}](?:\\.|[^\\\n{end}])*+[{end}][gpiI\d]*" for end in "/|#"]
    command = rf" *+(?:{address}(?:,(?:{address}|\+\d+))?)? *+!?(?:[pdq=]|{'|'.join(substitutions)}) *+"
    return re.compile(rf"{command}(?:;{command})*+;?")


def _awk_only_prints(script: str) -> bool:
    return not re.search(r"(?s)system|getline|extension|ARG[CV]|ENVIRON|SYMTAB|[@|]|\\\n|print.*>", script)


def jq_only_filters(script: str) -> bool:
    return not re.search(r"(?<![.\w])(env|ENV|import|include|modulemeta)\b|\.\.\s*env", script)


def _prints_strings(operands: list[str]) -> bool:
    """Other formats can assign to the shell's variables."""
    return bool(operands) and not re.search(r"%(?!-?\d*s)|\\[^nt]", operands[0])


DIGITS = "0123456789"
SEARCH = (
    "regexp= fixed-strings ignore-case invert-match word-regexp line-regexp line-number with-filename "
    "no-filename only-matching count files-with-matches files-without-match max-count= after-context= "
    "before-context= quiet no-messages text null "
)
ENDS = Usage(f"qvn:c:{DIGITS}", "lines= bytes= quiet")

USAGES = {
    "awk": Usage("F:", script=_awk_only_prints),
    "basename": Usage(text=_anything),
    "cat": Usage("AbeEnstTuv", "number"),
    "column": Usage("ts:"),
    "comm": Usage("123"),
    "cut": Usage("sb:c:d:f:", "delimiter= fields= characters= complement"),
    "date": Usage("uRd:", "utc date= iso-8601", text=lambda words: all(w.startswith("+") for w in words)),
    "dirname": Usage(text=_anything),
    "du": Usage("achkmsd:", "max-depth= exclude="),
    "echo": Usage(),
    "file": Usage("bi", "brief mime mime-type"),
    "find": Usage(),
    "grep": Usage(
        f"EFGPHhIacilLnoqrsvwxe:m:A:B:C:{DIGITS}",
        SEARCH + "extended-regexp perl-regexp recursive include= exclude= exclude-dir= color context",
        script=_anything,
    ),
    "head": ENDS,
    "jq": Usage(
        "rjcsneSMCR", "raw-output compact-output slurp sort-keys exit-status", script=jq_only_filters
    ),
    "ls": Usage("1AaCdFGghiklmnopRrSstU", "all almost-all color group-directories-first sort= time-style="),
    "nl": Usage("b:n:s:v:w:"),
    "paste": Usage("sd:"),
    "printf": Usage(text=_prints_strings),
    "pwd": Usage("LP", max_paths=0),
    "rg": Usage(
        "FHINPSUacilnoqsuvwxe:g:m:r:t:A:B:C:M:T:",
        SEARCH
        + "files hidden glob= iglob= type= type-not= context= color= heading no-heading no-ignore json "
        "smart-case case-sensitive multiline pcre2 max-depth= max-columns= count-matches column stats sort= "
        "vimgrep replace=",
        script=_anything,
    ),
    "sed": Usage("nErue:", "quiet regexp-extended", script=_sed_grammar().fullmatch),
    "sort": Usage("bdfghMnrsuVk:t:", "reverse unique numeric-sort version-sort key= field-separator="),
    "stat": Usage("fc:", "format="),
    "tac": Usage(),
    "tail": ENDS,
    "test": Usage("defrsx", max_paths=1),
    "tr": Usage("cds", text=_anything),
    "tree": Usage("adfCFILP", "dirsfirst gitignore noreport"),
    "true": Usage(),
    "uniq": Usage("cdiu", "count repeated unique", max_paths=1),  # a second operand is written to
    "wc": Usage("clmwL", "lines words bytes chars"),
    "which": Usage("a", text=_anything),
}

FIND_FLAGS = "-print -print0 -prune -empty -not -o -or -a -and -depth -ls -quit -xdev ! ( )"
FIND_VALUES = (
    "-name -iname -path -ipath -wholename -regex -iregex -type -maxdepth -mindepth -size -mtime -mmin "
    "-newermt -perm -printf"
)


def paths_read(program: str, arguments: list[str], granted: Collection[str] = ()) -> list[str] | None:
    """The arguments that may be files, or None if it may do more than read them.

    `granted` holds further options, which the user has spelt out in a grant.
    """
    if program == "echo":
        return []
    if program == "find":
        return _find_paths(arguments, granted)
    usage = USAGES[program]
    scripts: list[str] = []
    remaining = list(arguments)
    tail: list[str] = []  # from the first operand on, BSD programs see no more options
    while remaining:
        argument = remaining.pop(0)
        if argument == "--":
            tail, remaining = tail or remaining, []
        elif argument == "-" or not argument.startswith("-"):
            tail = tail or [argument, *remaining]
            if usage.text:
                break
        elif option := _read_option(usage, argument, remaining):
            name, value = option
            if name in ("e", "regexp") and value is not None:
                if tail and program == "sed":
                    return None  # GNU and BSD disagree on which is the script
                scripts.append(value)
        elif argument not in granted:
            return None
    if usage.text:
        return [] if usage.text(tail) else None
    if usage.script:
        if tail and not scripts and not (program == "rg" and "--files" in arguments):
            scripts, tail = tail[:1], tail[1:]
        if not all(map(usage.script, scripts)):
            return None
    return None if usage.max_paths is not None and len(tail) > usage.max_paths else tail


def _read_option(usage: Usage, argument: str, remaining: list[str]) -> tuple[str, str | None] | None:
    """Its name and value, which it takes from `remaining` if need be. None if it is not listed."""
    if argument.startswith("--"):
        name, equals, value = argument[2:].partition("=")
        if name in usage.long.split():
            return name, None
        if f"{name}=" not in usage.long.split() or not (equals or remaining):
            return None
        return name, value if equals else remaining.pop(0)
    for index, letter in enumerate(argument[1:], start=2):
        if letter == ":" or letter not in usage.short:
            return None
        if f"{letter}:" in usage.short:
            return (letter, argument[index:] or remaining.pop(0)) if argument[index:] or remaining else None
    return argument[-1], None


def _find_paths(arguments: list[str], granted: Collection[str]) -> list[str] | None:
    paths = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument in FIND_VALUES.split():
            next(remaining, None)
        elif not argument.startswith("-"):
            paths.append(argument)
        elif argument not in (*FIND_FLAGS.split(), "-newer", *granted):
            return None
    return paths
