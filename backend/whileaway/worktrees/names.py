"""Names that are safe as a folder and in a branch on every system."""

import hashlib
import re
import unicodedata

BRANCH_PREFIX = "whileaway/"
MAX_READABLE = 32
RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def slug(name: str) -> str:
    """`Code review` is `code-review`. A name that cannot be read back from its slug also gets a digest."""
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", unaccented))[:MAX_READABLE].rstrip("-")
    if (
        name
        and readable.replace("-", " ").capitalize() == name
        and not RESERVED_ON_WINDOWS.fullmatch(readable)
    ):
        return readable
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{readable or 'automation'}-{digest}"


def branch_name(name: str, run_id: str) -> str:
    return f"{BRANCH_PREFIX}{slug(name)}-{run_id}"
