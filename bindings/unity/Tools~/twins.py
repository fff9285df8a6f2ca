"""Writes the 2D twin of each source file that both dimensions share. Packing does so, so no twin can be stale.

A source file is one of four kinds, by the folder that it is in:

    Common     is compiled once, and serves both dimensions
    Spatial    is for 3D only
    Planar     is for 2D only
    any other  is written in 3D's words, and has a twin in Generated

In a twin, each type of these files gets 2D at the end of its name, as does each Spatial type that Planar has such a
counterpart of. The rest of what changes is in the tables below.
"""

import re
from pathlib import Path

import metas

SUFFIXED = """
    Collider CollisionDetectionMode ConstantForce ForceMode Joint Physics Rigidbody RigidbodyConstraints
    RigidbodyInterpolation OnCarom[A-Z]\\w+ On(?:Collision|Trigger)(?:Enter|Stay|Exit) OnJointBreak
""".split()

# In this order. A rotation is an angle in degrees, as a Rigidbody2D's is, and so is a spin for each second.
REPLACED = {
    r"(?m)^(namespace .*\n\{\n)": r"\1    using Carom.Planar;\n\n",
    r"\busing Spin = UnityEngine.Vector3\b": "using Spin = System.Single",
    r"\bQuaternion.identity\b": "0f",
    r"\bQuaternion\b": "float",
    r"\bQuat\b": "Rot2",
    r"\b(Vec|Vector)3\b": r"\g<1>2",
    r"\bShape.Sphere\b": "Shape.Circle",
    r"\bSphereCast\b": "CircleCast",
    r"\bOverlapSphere\b": "OverlapCircle",
    r"\bContinuousDynamic\b": "Continuous",
    r"PhysX": "Box2D",
    r'(AddComponentMenu\(")Carom/(.*)"': r'\1Carom 2D/\2 2D"',
    r'"Carom World"': '"Carom World 2D"',
    r"(Tools(?:/| > )Carom)\b": r"\1 2D",
    r"\.carom\.bytes": ".carom2d.bytes",
    r"radians a second": "degrees a second",
    r"about (?:world|this transform's own) axes": "counter-clockwise",
    r"the triangle": "the segment",
    r", and its meshes need not be readable": "",
    r"blue axis": "red axis",
}


def sources(package: Path, kind: str | None) -> list[Path]:
    """The files of one kind. None stands for those that have twins."""

    def kind_of(path: Path) -> str | None:
        return next((part for part in path.relative_to(package).parts if part in ("Common", "Spatial", "Planar")), None)

    paths = [path for assembly in ("Runtime", "Editor") for path in sorted((package / assembly).rglob("*.cs"))]
    return [path for path in paths if kind_of(path) == kind]


def types(package: Path, kind: str | None) -> set[str]:
    declaration = r"(?m)^    (?:\w+ )+(?:class|struct|interface|enum) (\w+)"
    return {name for path in sources(package, kind) for name in re.findall(declaration, path.read_text("utf-8"))}


def write(package: Path) -> None:
    planar = types(package, "Planar")
    paired = {name for name in types(package, "Spatial") if name + "2D" in planar}
    names = sorted((types(package, None) | paired) - types(package, "Common"))
    suffixed = re.compile(rf"\b(?:{'|'.join([*names, *SUFFIXED])})\b")
    for source in sources(package, None):
        text = source.read_text("utf-8")
        for pattern, replacement in REPLACED.items():
            text = re.sub(pattern, replacement, text)
        relative = source.relative_to(package)
        stem, _, rest = source.name.partition(".")
        twin = package / relative.parts[0] / "Generated" / f"{stem}2D.{rest}"
        twin.parent.mkdir(exist_ok=True)
        banner = f"// The 2D twin of {relative.as_posix()}, which packing writes. Edit that file instead.\n\n"
        twin.write_bytes((banner + suffixed.sub(r"\g<0>2D", text)).encode())
        metas.write_twin(package, twin, source)
