"""The chart and the picture of the throw, as SVG."""

import math
from collections.abc import Iterable
from xml.sax.saxutils import escape

import throw
from engines import ALL_PEERS, AVX2, CAROM
from parts import Vec
from tables import Table, figure

# Of Okabe and Ito's palette, which most colour-blind readers can tell apart.
COLOURS = {
    CAROM: "#0072b2",
    AVX2: "#56b4e9",
    "Box3D": "#e69f00",
    "Jolt": "#009e73",
    "Rapier": "#cc79a7",
    "Box2D": "#d55e00",
}
INK, FAINT, TRUTH = "#24292f", "#d0d7de", "#c4ccd4"
WIDTH = 900


def element(tag: str, content: str = "", **attributes: float | str) -> str:
    def written(value: float | str) -> str:
        return value if isinstance(value, str) else f"{round(value, 1):g}"

    pairs = " ".join(f'{name.replace("_", "-")}="{written(value)}"' for name, value in attributes.items())
    return f"<{tag} {pairs}>{content}</{tag}>" if content else f"<{tag} {pairs}/>"


def text(x: float, y: float, words: str, **attributes: float | str) -> str:
    return element("text", escape(words), x=x, y=y, **attributes)


def picture(title: str, height: float, parts: Iterable[str]) -> str:
    """It has a ground of its own, so that it can be read on a dark page."""
    content = ["", f"<title>{escape(title)}</title>", element("rect", width=WIDTH, height=height, fill="white"), *parts]
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {WIDTH} {height:g}"}
    font = {"font_family": "system-ui, sans-serif", "font_size": "12", "fill": INK}
    return element("svg", "\n".join(content) + "\n", width=WIDTH, height=height, **frame, **font) + "\n"


def bars(speed: Table, top: float) -> tuple[list[str], float]:
    """Each scene is drawn to its own scale. Gives the bottom too."""
    left, room, pitch = 90, 250, 11
    parts, y = [text(12, top, "Time for a run on one thread, ms", font_weight="bold")], top + 14
    for label, row in speed.items():
        parts.append(text(left - 8, y + pitch * len(row) / 2 + 3, label.strip("`"), text_anchor="end"))
        for engine, ms in row.items():
            length = room * ms / max(row.values())
            parts.append(element("rect", x=left, y=y, width=length, height=pitch - 2, fill=COLOURS[engine]))
            parts.append(text(left + length + 4, y + pitch - 3, figure(ms), font_size=10))
            y += pitch
        y += 10
    return parts, y


def dots(errors: Table, top: float, bottom: float) -> list[str]:
    """On a logarithmic scale, whose left edge stands for anything less."""
    start, left, decade, powers = 420, 440, 48, range(-4, 6)
    parts = [text(start, top, "Error against mechanics, in 3D", font_weight="bold")]
    for index, power in enumerate(powers):
        label = ("≤" if index == 0 else "") + f"{10.0**power:,g}"
        parts.append(text(left + decade * index, bottom, label, text_anchor="middle", font_size=10))
    pitch = (bottom - top - 20) / max(1, len(errors))
    for index, (label, row) in enumerate(errors.items()):
        y = top + 24 + pitch * index
        parts.append(text(start, y, label))
        parts.append(element("path", d=f"M{left} {y + 15:.1f}h{decade * (len(powers) - 1)}", stroke=FAINT))
        ticks = "".join(f"M{left + decade * step} {y + 12:.1f}v6" for step in range(len(powers)))
        parts.append(element("path", d=ticks, stroke=FAINT))
        for lane, engine in enumerate(engine for engine in (CAROM, *ALL_PEERS) if engine in row):
            size = min(math.log10(max(row[engine], 10.0 ** powers[0])), powers[-1])
            x = left + decade * (size - powers[0])
            parts.append(element("circle", cx=x, cy=y + 9 + 4 * lane, r=4.5, fill=COLOURS[engine], stroke="white"))
    return parts


def chart(speed: Table, errors: Table) -> str:
    parts, bottom = bars(speed, 56)
    bottom = max(bottom, 80 + 40 * len(errors))
    shown = {engine for table in (speed, errors) for row in table.values() for engine in row}
    for index, engine in enumerate(engine for engine in COLOURS if engine in shown):
        x = 12 + 115 * index
        parts += [element("rect", x=x, y=14, width=12, height=12, fill=COLOURS[engine]), text(x + 17, 24, engine)]
    parts.append(text(WIDTH - 12, 24, "Less is better", text_anchor="end"))
    return picture("Speed beside accuracy", bottom + 14, parts + dots(errors, 56, bottom))


def throw_picture(paths: dict[str, list[Vec]]) -> str:
    scale, left, ground, legend = 66, 16, 224, 700

    def place(point: Vec) -> tuple[float, float]:
        return left + scale * (point[0] + throw.HALF_WIDTH), ground - scale * point[1]

    def line(points: Iterable[Vec], colour: str, width: float) -> str:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in map(place, points))
        return element(
            "polyline", points=corners, fill="none", stroke=colour, stroke_width=width, stroke_linejoin="round"
        )

    def ball(x: float, y: float, colour: str, radius: float = 4.5) -> str:
        return element("circle", cx=x, cy=y, r=radius, fill=colour)

    seconds, half = throw.TICKS / throw.TICK_RATE, throw.HALF_WIDTH
    speed = math.hypot(*throw.VELOCITY)
    title = f"One throw at {speed:.0f} m/s in a room {2 * half:g} m wide, stepped at {throw.TICK_RATE} Hz"
    truth = [throw.true_place(seconds * step / 800) for step in range(801)]
    parts = [
        text(left, 22, title, font_size=14, font_weight="bold"),
        line([(-half, 2.8), (-half, 0), (half, 0), (half, 2.8)], INK, 2),
        line(truth, TRUTH, 7),
        ball(*place(truth[-1]), TRUTH, 9),
        ball(*place(throw.START), INK, 3),
        text(place(throw.START)[0] - 7, place(throw.START)[1] + 4, "start", text_anchor="end"),
        text(legend, 62, f"Miss after {seconds:g} s", font_size=14, font_weight="bold"),
        ball(legend + 7, 87, TRUTH, 7),
        text(legend + 22, 92, "The true path", font_size=14),
    ]
    for index, (engine, path) in reversed(list(enumerate(paths.items()))):
        colour, y = COLOURS[engine], 120 + 28 * index
        parts += [line(path, colour, 1.5), ball(*place(path[-1]), colour), ball(legend + 7, y - 5, colour)]
        parts.append(text(legend + 22, y, engine, font_size=14))
        parts.append(text(WIDTH - 16, y, f"{figure(1e3 * throw.miss(path))} mm", font_size=14, text_anchor="end"))
    return picture("One throw on each engine, against the true path", ground + 14, parts)
