def one_line(text: str, limit: int) -> str:
    """Without control characters: a bus drops the connection over a NUL, and XML refuses the rest."""
    line = " ".join("".join(" " if char < " " else char for char in text[: limit * 10]).split())
    return line if len(line) <= limit else f"{line[: limit - 1].rstrip()}…"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
