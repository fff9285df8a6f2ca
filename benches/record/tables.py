"""Tables of figures, as Markdown."""

import math

from engines import ALL_PEERS, AVX2, CAROM

# By row, and then by column.
Table = dict[str, dict[str, float]]
Tables = dict[str, Table]

# The tables that hold Carom against the peers, and what to call them among the losses. Less is better, but for GAIN.
GAIN = "thread_gain"
CONTESTS = {
    "speed": "Time, ms",
    "threads": "Time on two threads, ms",
    GAIN: "Gain from a second thread",
    "worst_tick": "Worst tick, ms",
    "loading": "Loading, ms",
    "memory": "Peak memory, MB",
    "grown_speed": "Time at ten times the size, ms",
    "grown_memory": "Peak memory at ten times the size, MB",
    "wide_level": "Two million triangles",
    "snapshot_time": "Save and restore, µs",
    "snapshot_size": "Snapshot, kB",
    "accuracy_3d": "Error in 3D",
    "accuracy_2d": "Error in 2D",
}
WITH_RATIOS = ("speed", "threads", "grown_speed", "snapshot_time")


def figure(value: float) -> str:
    """Two digits below 10, three below 100, and then every whole one."""
    if value == round(value) or value >= 100:
        return f"{value:,.0f}"
    return f"{value:.{max(1, 1 - math.floor(math.log10(value)))}f}"


def markdown(header: list[str], rows: list[list[str]], labels: int = 1) -> str:
    """The columns after the labels are set to the right."""
    rule = "|---" * labels + "|--:" * (len(header) - labels) + "|"
    head, *lines = (f"| {' | '.join(cells)} |" for cells in (header, *rows))
    return "\n".join([head, rule, *lines])


def best_peer(name: str, row: dict[str, float]) -> str | None:
    return (max if name == GAIN else min)(
        (peer for peer in ALL_PEERS if peer in row), key=row.__getitem__, default=None
    )


def best_rival(row: dict[str, float]) -> float:
    return min(row[peer] for peer in ALL_PEERS if peer in row)


def render(name: str, table: Table) -> str:
    named = list(dict.fromkeys(column for row in table.values() for column in row))
    columns = [column for column in named if column not in ALL_PEERS] + [peer for peer in ALL_PEERS if peer in named]
    ratios = [column for column in (CAROM, AVX2) if column in columns and name in WITH_RATIOS]

    def cells(row: dict[str, float]) -> list[str]:
        peer = best_peer(name, row)
        figures = [figure(row[column]) if column in row else "" for column in columns]
        return figures + [f"**{row[peer] / row[column]:.2f}**" if peer else "" for column in ratios]

    header = ["", *columns, *(column.replace(CAROM, "ratio") for column in ratios)]
    return markdown(header, [[label, *cells(row)] for label, row in table.items()])


def losses(tables: Tables) -> str:
    """Every row in which a peer beats Carom by enough to show."""
    rows = []
    for name, title in CONTESTS.items():
        for label, row in tables.get(name, {}).items():
            peer = best_peer(name, row)
            for ours in (CAROM, AVX2):
                if not peer or ours not in row or figure(row[ours]) == figure(row[peer]):
                    continue
                if (row[ours] < row[peer]) == (name == GAIN):
                    measure = title + ours.removeprefix(CAROM)
                    rows.append([measure, label, peer, figure(row[peer]), figure(row[ours])])
                    break
    return markdown(["measure", "case", "best peer", "its figure", "Carom's"], rows, 3) if rows else "There are none."
