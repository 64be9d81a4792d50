"""Which arguments are ordinary enough to follow a grant's own words."""

import re
from pathlib import PurePath

from whileaway.model.grant_builtins import jq_only_filters

# Options that write or execute, separated by spaces. Long ones are refused in every abbreviation too.
ANY_PROGRAM = (
    "--output --output-file --output-dir --output-directory --output-document --outfile --outdir --out-dir "
    "--write --fix --fix-only --in-place --exec --execute --eval --command --require --config --shell"
)
OTHER_PROGRAMS = "-o --script-shell --node-options --import --loader"
GIT = "--no-index --ext-diff --textconv --filters --show-signature --upload-pack --receive-pack --template"
GIT_SUBCOMMANDS = {
    "archive": "-o --remote",
    "apply": "--unsafe-paths",
    "branch": "-d -D -m -M -c -C -f -u -t --delete --move --copy --force --set-upstream-to --unset-upstream "
    "--edit-description --track --no-list --no-points-at",
    "checkout": "-f -B --force --ignore-other-worktrees",
    "clone": "-u -c",
    "config": "-e -f --edit --file --add --unset-all --replace-all --rename-section --remove-section",
    "fetch": "-u -f -P --force --update-head-ok --refmap --prune-tags --stdin",
    "format-patch": "-o",
    "fsck": "--lost-found",
    "grep": "-O --open-files-in-pager",
    "hash-object": "-w --stdin-paths",
    "ls-remote": "-u",
    "merge": "-s --strategy",
    "pull": "-s -f --strategy --force --refmap",
    "push": "-f -d --force-with-lease --delete --mirror --prune --repo",
    "rebase": "-x -s --strategy",
    "switch": "-f -C --force-create --discard-changes --ignore-other-worktrees",
    "tag": "-a -s -u -f -d -m -F -e -v --annotate --sign --local-user --force --delete --message --file "
    "--verify --no-list --no-points-at",
}
PYTEST = "--basetemp --junitxml --junit-xml --log-file --debug --override-ini"
PROGRAMS = {
    r"(ba|da|z|k|fi)?sh|python[\d.]*": "-c",
    r"node|bun|deno|ruby|perl": "-e -E -p -r -i --print",
    r"g?make": "-f -E --file --makefile",
    r"npm|npx|pnpm|yarn": "--call --userconfig --git",
    r"fd|fdfind": "-x -X -L --exec-batch --follow",
    r"tar": "-I -F --to-command --use-compress-program --checkpoint-action --rsh-command --info-script",
    r"curl": "-O -T -K -D -c -d -F -X --remote-name --upload-file --data --form --json --request",
    r"py\.?test": PYTEST,
    r"yq": "-i --inplace",
}
NOT_ABBREVIATIONS = {"--text", "--filter", "--co"}

# These run their arguments, so a grant has to name what they may run.
LAUNCHERS = "command doas env eval exec nice nohup npx source sudo time timeout uvx watch xargs ."

# What a grant for `git` alone covers. The rest, and aliases, must be named.
GIT_EVERYDAY = (
    "add blame branch cat-file checkout cherry cherry-pick commit config describe diff diff-tree fetch "
    "for-each-ref grep log ls-files ls-tree merge merge-base mv rebase reflog remote restore rev-list "
    "rev-parse revert rm shortlog show show-ref status switch tag"
)
GIT_LISTING = r"-l|--list|--(no-)?(contains|merged)(=.*)?|--points-at(=.*)?"
GIT_READING_ACTIONS = {
    "bisect": "log",
    "config": "--get --get-all --get-regexp --list -l get list",
    "notes": "list show",
    "remote": "show get-url",
    "submodule": "status summary",
    "worktree": "list",
}
GH_READING_ACTIONS = ("list", "view", "status", "diff", "checks")
GH_API = "-X -f -F -H --method --field --raw-field --header --input --hostname"
GH_API_HARMLESS = r"(-X|--method)[ =]?GET|(-H|--header)[ =]?(Accept|X-GitHub-Api-Version):.*"


def paths_named(granted: list[str], rest: list[str]) -> list[str] | None:
    """All in `rest` that may be a path, or None if it does more than the `granted` words say."""
    if not rest:
        return []
    program = PurePath(granted[0]).name.removesuffix(".exe")
    if program in ("gh", "glab") and [*granted, *rest][1:2] == ["api"]:
        return [] if _api_only_reads(rest) else None
    if program == "git":
        ordinary = _ordinary_for_git(granted, rest)
    elif program in ("gh", "glab"):
        ordinary = _ordinary_for_gh(granted, rest)
    else:
        ordinary = _ordinary_for_others(program, granted, rest)
    if not ordinary or _has_option(rest, ANY_PROGRAM):
        return None
    if program == "git":  # its `@` is HEAD, as in `@~1`, and never a file of arguments
        rest = [re.sub(r"@(?=~)", "HEAD", argument) for argument in rest]
    return [path for argument in rest for path in _possible_paths(argument)]


def _ordinary_for_git(granted: list[str], rest: list[str]) -> bool:
    words = [*granted, *rest]
    position = 1
    while position < len(granted) and words[position].startswith("-"):
        position += 2 if words[position] in ("-C", "-c") else 1
    subcommand, *arguments = words[position:] or [""]
    if position >= len(granted) and subcommand not in GIT_EVERYDAY.split():
        return False
    if _has_option(rest, f"{GIT} {GIT_SUBCOMMANDS.get(subcommand, '')}"):
        return False
    if subcommand in ("fetch", "pull", "push", "ls-remote"):
        return not any(re.search(r":|^\+", word) for word in rest)  # another host, or a branch to overwrite
    named = granted[position + 1 :]
    if subcommand in ("branch", "tag"):
        return _has_option(named, GIT_SUBCOMMANDS[subcommand]) or _only_lists(arguments)
    if {*named} - {"-v", "--verbose"}:
        return True  # the grant says which action it is for
    if subcommand in GIT_READING_ACTIONS:
        actions = [word for word in arguments if word not in ("-v", "--verbose")]
        return not actions or actions[0] in GIT_READING_ACTIONS[subcommand].split()
    return subcommand not in ("reflog", "stash") or not {"expire", "delete", "drop", "clear", "write"} & {
        *rest
    }


def _only_lists(arguments: list[str]) -> bool:
    """Without a listing option, `git branch` and `git tag` create their operand."""
    for word in arguments:
        if re.fullmatch(GIT_LISTING, word):
            return True
        if not re.fullmatch(r"-\w+|--[\w-]+=.*|--all|--remotes|--verbose", word):
            break  # what follows may be this option's value
    return all(word.startswith("-") for word in arguments)


def _ordinary_for_gh(granted: list[str], rest: list[str]) -> bool:
    action = [*granted, *rest][1:3]
    if len(granted) < 3 and action[:1] != ["search"] and not (action[1:] and action[1] in GH_READING_ACTIONS):
        return False
    if any(word.startswith("-") for word in action) or not all(map(_keeps_secrets, rest)):
        return False
    opens_browser = "--web" if action == ["run", "list"] else "--web -w"
    return not _has_option(rest, f"{opens_browser} --show-token {'-t' if action[0] == 'auth' else ''}")


def _api_only_reads(rest: list[str]) -> bool:
    remaining = list(rest)
    while remaining:
        word = remaining.pop(0)
        if word in ("-X", "--method", "-H", "--header") and remaining:
            word = f"{word} {remaining.pop(0)}"
        if "://" in word or not _keeps_secrets(word):
            return False
        if _has_option([word], f"{GH_API} {ANY_PROGRAM}") and not re.fullmatch(GH_API_HARMLESS, word):
            return False
    return True


def _keeps_secrets(word: str) -> bool:
    """gh's --jq can print the environment."""
    return jq_only_filters(word.removeprefix("-q"))


def _ordinary_for_others(program: str, granted: list[str], rest: list[str]) -> bool:
    if program in LAUNCHERS.split() and all(re.match(r"[-\d]", word) for word in granted[1:]):
        return False
    if "audit" in granted and "fix" in rest:
        return False
    if program in ("make", "gmake") and any(re.match(r"[^-].*=", word) for word in rest):
        return False  # a variable can replace any recipe's program
    if program == "go":  # its options are words after one dash, and never clusters
        writing = r"--?(o|exec|toolexec|vettool|ldflags|trace|outputdir|\w+profile)(=|$)"
        return not any(re.match(writing, word) for word in rest)
    named = [program, *granted[1:]]  # as in `uv run pytest`
    own = [options for name, options in PROGRAMS.items() if any(re.fullmatch(name, word) for word in named)]
    return not _has_option(rest, " ".join([OTHER_PROGRAMS, *own]))


def _has_option(arguments: list[str], options: str) -> bool:
    for argument in arguments:
        name = argument.partition("=")[0]
        letters = re.match(r"-([A-Za-z0-9]*)", argument)
        if not letters or name in NOT_ABBREVIATIONS:
            continue
        for option in options.split():
            if len(option) == 2 and option[1] in letters[1]:
                return True
            if len(name) > 2 and letters[1] == "" and option.startswith(name):
                return True
    return False


def _possible_paths(argument: str) -> list[str]:
    """Itself, the values in `--opt=a,b`, `@file` and `file://path`, and each reading of `-abcpath`."""
    paths = [argument, argument.partition("=")[2], *re.split(r"(?i)[=,@]|file:", argument)]
    if cluster := re.match(r"-[A-Za-z0-9]+", argument):
        paths += [argument[start:] for start in range(2, min(cluster.end(), 64) + 1)]
        paths.append(argument[cluster.end() :])
    return paths
