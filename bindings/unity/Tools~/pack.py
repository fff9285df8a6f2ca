#!/usr/bin/env python3
"""Builds the native libraries, and makes the Unity package: a folder, which the sample uses, and a tarball."""

from __future__ import annotations

import argparse
import gzip
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import metas
import twins
from targets import HOST, REPOSITORY, TARGETS, build, obstacle

LIBRARY_SOURCES = REPOSITORY / "bindings/csharp/Carom"
LIBRARY_ASSEMBLY = {"name": "Carom.Managed", "allowUnsafeCode": True, "noEngineReferences": True}
# npm's date for every file of a package, so that the same files make the same tarball.
TIMESTAMP = 499162500


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "targets",
        nargs="*",
        metavar="TARGET[=LIBRARY]",
        help=f"host, {', '.join(TARGETS)}; with a path, a library that is already built. "
        "The default is every target that this machine can build",
    )
    parser.add_argument("--fixed-point", action="store_true", help="build libraries that simulate in Q32.32")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "target/unity", help="the default is target/unity")
    return parser.parse_args()


def buildable_targets() -> list[str]:
    names = []
    for name, target in TARGETS.items():
        if advice := obstacle(target):
            print(f"{name} is left out; {advice}")
        else:
            names.append(name)
    if not names:
        raise SystemExit("pack: this machine can build no target")
    return names


def plan(requests: list[str]) -> dict[str, Path | None]:
    """Each target with its library, or None if that must be built. Nothing is built until all are known to be good."""
    libraries: dict[str, Path | None] = {}
    for request in requests or buildable_targets():
        name, _, path = request.partition("=")
        name = HOST if name.lower() == "host" else name.lower()
        if name not in TARGETS:
            raise SystemExit(f"pack: the target is '{name}'; it must be one of host, {', '.join(TARGETS)}")
        if name in libraries:
            raise SystemExit(f"pack: {name} is given twice")
        if path and not Path(path).is_file():
            raise SystemExit(f"pack: the library for {name}, {path}, is not a file")
        if not path and (advice := obstacle(TARGETS[name])):
            raise SystemExit(f"pack: {name} cannot be built here; {advice}")
        libraries[name] = Path(path) if path else None
    return libraries


def copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)


def stage(package: Path, libraries: dict[str, Path]) -> None:
    shutil.copytree(metas.PACKAGE, package, ignore=lambda _, names: [name for name in names if metas.is_hidden(name)])
    metas.write_missing(package)
    twins.write(package)
    for source in LIBRARY_SOURCES.rglob("*.cs"):
        relative = source.relative_to(LIBRARY_SOURCES)
        if relative.parts[0] not in ("bin", "obj"):
            copy(source, package / "Managed" / relative)
    (package / "Managed/Carom.Managed.asmdef").write_text(json.dumps(LIBRARY_ASSEMBLY, indent=2) + "\n")
    licences = [(REPOSITORY / name).read_bytes() for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    (package / "LICENSE.md").write_bytes(b"\n\n".join([b"Use Carom under either of these licences.", *licences]))
    copy(REPOSITORY / "docs/unity.md", package / "Documentation~/index.md")
    for name, library in libraries.items():
        plugin = package / "Plugins" / name / TARGETS[name].file
        copy(library, plugin)
        metas.write_plugin(package, plugin, TARGETS[name])
    metas.write_missing(package)


def archive(package: Path, tarball: Path) -> None:
    """Unity wants npm's layout, in which all is in one folder named `package`."""
    with gzip.GzipFile(tarball, "wb", mtime=0) as zipped, tarfile.open(fileobj=zipped, mode="w") as tar:
        for path in sorted(path for path in package.rglob("*") if path.is_file()):
            entry = tarfile.TarInfo("package/" + path.relative_to(package).as_posix())
            entry.size, entry.mtime = path.stat().st_size, TIMESTAMP
            with path.open("rb") as contents:
                tar.addfile(entry, contents)


def main() -> None:
    arguments = parse_arguments()
    package = arguments.out / "package"
    if package.exists() and not (package / "Managed/Carom.Managed.asmdef").exists():
        raise SystemExit(f"pack: {package} would be replaced, but is not a Carom package; remove it, or use --out")
    wanted = plan(arguments.targets)
    libraries = {name: path or build(TARGETS[name], arguments.fixed_point) for name, path in wanted.items()}
    if package.exists():
        shutil.rmtree(package)
    stage(package, libraries)
    manifest = json.loads((package / "package.json").read_bytes())
    tarball = arguments.out / f"{manifest['name']}-{manifest['version']}.tgz"
    archive(package, tarball)
    print(f"{tarball} has libraries for {', '.join(libraries)}")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"pack: {error.cmd[0]} failed; see its messages above") from None
    except OSError as error:
        raise SystemExit(
            f"pack: {error}. If Unity has the package open, close it: it never unloads a library"
        ) from None
