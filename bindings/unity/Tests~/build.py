"""Compiles a packed package and the sample against the test double, one assembly for each .asmdef, as Unity would.

usage: build.py DOTNET_ROOT PACKAGE OUT [VERSION..]
"""

import json
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path
from typing import ClassVar

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[2] / "unity-sample/Assets"
MANUAL = HERE.parents[2] / "docs/unity.md"
VERSIONS = {"2021.3": [], "6": ["UNITY_2022_2_OR_NEWER", "UNITY_2023_1_OR_NEWER", "UNITY_6000_0_OR_NEWER"]}
RUNTIME_CONFIG = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}


class Compiler:
    # The same sources, references and symbols in use make the same assembly. The C# library is so for every version.
    done: ClassVar[dict[tuple[str, ...], Path]] = {}

    def __init__(self, dotnet: Path, out: Path, defines: list[str]) -> None:
        self.dotnet, self.out, self.defines = dotnet, out, defines
        self.standard = [next(dotnet.glob("packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll"))]
        out.mkdir(parents=True, exist_ok=True)

    def compile(self, name: str, sources: list[Path], references: list[Path], options: list[str]) -> Path:
        assembly, text = self.out / f"{name}.dll", "".join(path.read_text("utf-8") for path in sources)
        arguments = ["-nologo", "-warnaserror", "-warn:9999", "-debug:embedded", "-target:library", *options]
        arguments += [f"-define:{symbol}" for symbol in self.defines if symbol in text]
        arguments += [*(f"-reference:{path}" for path in references), *map(str, sources)]
        first = self.done.setdefault(tuple(arguments), assembly)
        compiler = [self.dotnet / "dotnet", next(self.dotnet.glob("sdk/*/Roslyn/bincore/csc.dll"))]
        if first != assembly:
            shutil.copyfile(first, assembly)
        elif subprocess.call([*compiler, "-shared", "-keepalive:10", f"-out:{assembly}", *arguments]) != 0:
            raise SystemExit(f"{assembly} did not compile")
        return first

    def compile_project(self, roots: list[Path], engine: list[Path], is_editor: bool) -> list[Path]:
        paths = [path for root in roots for path in root.rglob("*.asmdef")]
        folders = {path.parent for path in paths}
        definitions = {path.stem: (path.parent, json.loads(path.read_bytes())) for path in paths}
        needs = {name: definition.get("references", []) for name, (_, definition) in definitions.items()}
        built: dict[str, Path] = {}
        for name in TopologicalSorter(needs).static_order():
            folder, definition = definitions[name]
            if definition.get("includePlatforms") == ["Editor"] and not is_editor:
                continue
            sources = [path for path in folder.rglob("*.cs") if next(p for p in path.parents if p in folders) == folder]
            references = [*self.standard, *(built[other] for other in needs[name])]
            references += [] if definition.get("noEngineReferences") else engine
            options = ["-langversion:9", *(["-unsafe"] if definition.get("allowUnsafeCode") else [])]
            if name == "Carom.Unity":
                options += [f"-doc:{self.out / name}.xml"]  # So that a public member must have a comment.
            built[name] = self.compile(name, sources, references, options)
        return list(built.values())


def sources_in(folder: str) -> list[Path]:
    return sorted((HERE / folder).glob("*.cs"))


def write_manual(out: Path) -> list[Path]:
    """Each script of the manual is a file of its own, as it would be in a project."""
    out.mkdir(parents=True, exist_ok=True)
    for index, script in enumerate(re.findall(rb"```csharp\n(.*?)```", MANUAL.read_bytes(), flags=re.DOTALL)):
        (out / f"{index}.cs").write_bytes(script)
    return sorted(out.glob("*.cs"))


def main(dotnet: Path, package: Path, out: Path, versions: list[str]) -> None:
    manual = write_manual(out / "manual")
    for version in versions:
        editor = Compiler(dotnet, out / version, [*VERSIONS[version], "UNITY_EDITOR"])
        double = [editor.compile("UnityEngine", sources_in("UnityEngine"), editor.standard, [])]
        double += [editor.compile("UnityEditor", sources_in("UnityEditor"), editor.standard + double, [])]
        project = editor.compile_project([package, SAMPLE], double, is_editor=True)
        project += [editor.compile("Manual", manual, editor.standard + double + project, ["-langversion:9"])]
        framework = list(dotnet.glob("packs/Microsoft.NETCore.App.Ref/*/ref/net8.0/*.dll"))
        editor.compile("Cases", sources_in("Cases"), framework + double + project, ["-target:exe"])
        (editor.out / "Cases.runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG))

        player = Compiler(dotnet, out / f"{version}-ios", [*VERSIONS[version], "UNITY_IOS", "ENABLE_IL2CPP"])
        player.compile_project([package, SAMPLE], double[:1], is_editor=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:] or list(VERSIONS))
