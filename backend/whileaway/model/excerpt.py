class Excerpt:
    """The start and the end of a text that may be any length."""

    def __init__(self, length: int, text: str = "") -> None:
        self._half = length // 2
        self._head = self._tail = ""
        self._total = 0
        self.add(text)

    def add(self, text: str) -> None:
        self._total += len(text)
        room = self._half - len(self._head)
        self._head += text[:room]
        self._tail = (self._tail + text[room:])[-self._half :]

    @property
    def text(self) -> str:
        left_out = self._total - len(self._head) - len(self._tail)
        gap = f"\n[… {left_out:,} characters left out …]\n" if left_out else ""
        return self._head + gap + self._tail
