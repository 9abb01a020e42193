"""The rows of the benchmark's tables."""

from measure import Ours, Timing

Row = dict[str, str]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1}f} ms"


def timing(result: Timing) -> str:
    return ("> " if result.output is None else "") + duration(result.seconds)


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"


def against(ours: Ours, peer: Timing) -> Row:
    """Our times, each with how many times faster than the peer it is."""
    row = {}
    for title, result in ("1 thread", ours.one), ("All threads", ours.all), ("AVX2", ours.avx2):
        row[title] = f"{timing(result)} ({peer.seconds / result.seconds:.1f}×)"
    return row


def markdown(rows: list[Row]) -> str:
    titles = list(rows[0])
    lines = [titles, ["---"] * len(titles), *([row[title] for title in titles] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
