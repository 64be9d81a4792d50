"""The settings that keep git from prompting, and from running what an agent may have configured."""

import os
import re
from collections.abc import Iterator

NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",  # when empty, core.askPass and SSH_ASKPASS are not tried either
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_EDITOR": ":",
    "GIT_SEQUENCE_EDITOR": ":",
    "GIT_OPTIONAL_LOCKS": "0",  # never be the reason that the user's own git finds the index locked
    "LANGUAGE": "en",
}

ALWAYS = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "submodule.recurse": "false",
    "core.longpaths": "true",
    "color.ui": "false",
    "core.logAllRefUpdates": "true",  # the reflog is how commits on a detached HEAD are found
    "core.ignoreStat": "false",
    "core.safecrlf": "false",
    "core.splitIndex": "false",  # a scratch index would leave its shared part behind
}

UNTRUSTED = {
    "commit.gpgSign": "false",
    "tag.gpgSign": "false",
    "log.showSignature": "false",
    "merge.verifySignatures": "false",
    "diff.submodule": "short",
}

# With no transport allowed, neither ssh, a credential helper nor a partial clone's lazy fetch can start.
NO_TRANSPORT = {"GIT_ALLOW_PROTOCOL": "none"}

DIFF_OPTIONS = ("--no-ext-diff", "--no-textconv")
SHOWS_DIFFS = {"diff", "log", "show", "format-patch"}

# Commands that start no program under any configuration, and so need no look at it first.
INERT = {"rev-parse", "for-each-ref", "symbolic-ref", "config", "merge-base", "check-ref-format", "ls-tree"}
INERT |= {"rev-list", "commit-tree", "diff-tree", "check-attr", "check-ignore"}

# Commands that start no program once restrained and hold no lock. A guardian would cost more than they do.
SOLITARY = INERT | {"cat-file", "ls-files", "log"}

# Commands that never start git inside a submodule, and so need no look at those.
SHALLOW = {"update-ref", "cat-file", "hash-object", "ls-files", "write-tree", "log"}

# Drivers have names of their own, so they can only be switched off one by one.
REPLACEMENTS = {
    r"filter\..*\.(clean|smudge|process)": "",
    r"filter\..*\.required": "false",
    r"diff\.(external|.*\.command)": "false",
    r"diff\..*\.textconv": "cat",
    r"merge\..*\.driver": "git merge-file %A %O %B",
    r"gpg\.(.*\.)?(program|defaultkeycommand)": "false",
    r"trailer\..*\.(cmd|command)": "true",
    r"core\.alternaterefscommand": "true",
    r"lfs\.(extension\..*\.(clean|smudge)|customtransfer\..*\.path)": "false",
}


def overrides(listing: str, trusted: bool) -> dict[str, str]:
    """What to set, given the output of `git config --list --show-scope -z`.

    Drivers from the user's own global configuration, such as Git LFS, stay: without them git would take
    every file that they manage for changed.
    """
    users_own: dict[str, str] = {}
    settings: dict[str, str] = {}
    for scope, key, value in _entries(listing):
        if hook := re.fullmatch(r"(hook\..*)\.(command|event)", key):
            settings[f"{hook[1]}.enabled"] = "false"
        elif scope not in ("local", "worktree"):
            users_own[key] = value
        elif not trusted:
            for pattern, replacement in REPLACEMENTS.items():
                if re.fullmatch(pattern, key):
                    settings[key] = users_own.get(key, replacement)
    return settings


def own_filters(listing: str) -> dict[str, str]:
    """The filter settings, such as git-crypt's, that `overrides` switches off."""
    switched_off = overrides(listing, trusted=False)
    final = {key: value for _, key, value in _entries(listing) if key.startswith("filter.")}
    return {key: value for key, value in final.items() if switched_off.get(key, value) != value}


def _entries(listing: str) -> Iterator[tuple[str, str, str]]:
    fields = listing.split("\0")
    for scope, entry in zip(fields[::2], fields[1::2], strict=False):
        key, _, value = entry.partition("\n")
        yield scope, key, value
