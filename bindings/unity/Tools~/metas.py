"""Writes the .meta file that Unity needs beside each asset. Run it after adding a file to the package or the sample."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from targets import REPOSITORY, Target

PACKAGE = REPOSITORY / "bindings/unity"
SAMPLE_ASSETS = REPOSITORY / "unity-sample/Assets"

IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".bytes": "TextScriptImporter",
    ".cs": "MonoImporter",
    ".json": "TextScriptImporter",
    ".md": "TextScriptImporter",
    ".txt": "TextScriptImporter",
    ".unity": "DefaultImporter",
}
SCRIPT_SETTINGS = ["serializedVersion: 2", "defaultReferences: []", "executionOrder: 0", "icon: {instanceID: 0}"]
PLUGIN_SETTINGS = [
    "serializedVersion: 2",
    "iconMap: {}",
    "executionOrder: {}",
    "defineConstraints: []",
    "isPreloaded: 0",
    "isOverridable: 0",
    "isExplicitlyReferenced: 0",
    "validateReferences: 1",
]


def is_hidden(name: str) -> bool:
    """Whether Unity passes over a file or folder of this name."""
    return name.startswith(".") or name.endswith("~")


def meta_of(asset: Path) -> Path:
    return asset.with_name(asset.name + ".meta")


def assets(folder: Path) -> Iterator[Path]:
    """Each file and folder that Unity imports from `folder`."""
    for path in sorted(folder.iterdir()):
        if not is_hidden(path.name) and path.suffix != ".meta":
            yield path
            if path.is_dir():
                yield from assets(path)


def write_missing(root: Path) -> None:
    """Gives each asset without a .meta file one. A file that exists is kept, so a moved asset keeps its GUID."""
    for asset in assets(root):
        if meta_of(asset).exists():
            continue
        if asset.is_dir():
            write(root, asset, "DefaultImporter", [])
        elif asset.name == "package.json":
            write(root, asset, "PackageManifestImporter", [])
        elif asset.suffix in IMPORTERS:
            write(root, asset, IMPORTERS[asset.suffix], SCRIPT_SETTINGS if asset.suffix == ".cs" else [])
        else:
            raise SystemExit(f"{asset}: no importer is known for this kind of file; add one to IMPORTERS in {__file__}")


def write_plugin(root: Path, library: Path, target: Target) -> None:
    """Enables a native library for its own platform, and for the editor on that system."""
    editor = {"CPU": target.cpu, "DefaultValueInitialized": "true", "OS": target.editor_os or "AnyOS"}
    platforms = [
        *platform_entry("Any:", False, {}),
        *platform_entry("Editor: Editor", target.editor_os is not None, editor),
        *platform_entry(target.platform, True, {"CPU": target.cpu}),
    ]
    write(root, library, "PluginImporter", [*PLUGIN_SETTINGS, "platformData:", *platforms])


def write_twin(root: Path, twin: Path, source: Path) -> None:
    """A twin's GUID comes from its source's, so that scenes keep their scripts when that is moved."""
    [guid] = re.findall(r"(?m)^guid: (\w+)", meta_of(source).read_text())
    write(root, twin, "MonoImporter", SCRIPT_SETTINGS, f"{guid}/2D")


def platform_entry(name: str, enabled: bool, settings: dict[str, str]) -> list[str]:
    lines = ["- first:", f"    {name}", "  second:", f"    enabled: {int(enabled)}"]
    if not settings:
        return [*lines, "    settings: {}"]
    return [*lines, "    settings:", *(f"      {key}: {value}" for key, value in settings.items())]


def write(root: Path, asset: Path, importer: str, settings: list[str], seed: str = "") -> None:
    # The GUID comes from the path, so that files which are made at each packing have the same one in every release.
    project = "carom-sample" if root == SAMPLE_ASSETS else "carom"
    guid = hashlib.sha256((seed or f"{project}/{asset.relative_to(root).as_posix()}").encode()).hexdigest()[:32]
    lines = ["fileFormatVersion: 2", f"guid: {guid}", *(["folderAsset: yes"] if asset.is_dir() else []), f"{importer}:"]
    body = ["externalObjects: {}", *settings, "userData:", "assetBundleName:", "assetBundleVariant:"]
    meta_of(asset).write_bytes("".join(line + "\n" for line in [*lines, *("  " + line for line in body)]).encode())


if __name__ == "__main__":
    write_missing(PACKAGE)
    write_missing(SAMPLE_ASSETS)
