"""Compiles a packed package and the sample against the test double, one assembly for each .asmdef, as Unity would.

usage: build.py DOTNET_ROOT PACKAGE OUT [VERSION..]
"""

import json
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[2] / "unity-sample/Assets"
MANUAL = HERE.parents[2] / "docs/unity.md"
VERSIONS = {"2021.3": [], "6": ["UNITY_2022_2_OR_NEWER", "UNITY_6000_0_OR_NEWER"]}
RUNTIME_CONFIG = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}


class Compiler:
    def __init__(self, dotnet: Path, out: Path, defines: list[str]) -> None:
        self.dotnet, self.out, self.defines = dotnet, out, defines
        self.standard = [next(dotnet.glob("packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll"))]
        out.mkdir(parents=True, exist_ok=True)

    def compile(self, name: str, sources: list[Path], references: list[Path], options: list[str]) -> Path:
        assembly = self.out / f"{name}.dll"
        arguments = ["-nologo", "-warnaserror", "-warn:9999", "-debug:embedded", "-target:library", f"-out:{assembly}"]
        arguments += [*options, *(f"-define:{symbol}" for symbol in self.defines)]
        arguments += [*(f"-reference:{path}" for path in references), *map(str, sources)]
        compiler = next(self.dotnet.glob("sdk/*/Roslyn/bincore/csc.dll"))
        if subprocess.call([self.dotnet / "dotnet", compiler, "-shared", "-keepalive:60", *arguments]) != 0:
            raise SystemExit(f"{assembly} did not compile")
        return assembly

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


def main(dotnet: Path, package: Path, out: Path, versions: list[str]) -> None:
    for version in versions:
        editor = Compiler(dotnet, out / version, [*VERSIONS[version], "UNITY_EDITOR"])
        double = [editor.compile("UnityEngine", sources_in("UnityEngine"), editor.standard, [])]
        double += [editor.compile("UnityEditor", sources_in("UnityEditor"), editor.standard + double, [])]
        project = editor.compile_project([package, SAMPLE], double, is_editor=True)
        manual = editor.out / "Manual.cs"
        manual.write_bytes(b"".join(re.findall(rb"```csharp\n(.*?)```", MANUAL.read_bytes(), flags=re.DOTALL)))
        project += [editor.compile("Manual", [manual], editor.standard + double + project, ["-langversion:9"])]
        framework = list(dotnet.glob("packs/Microsoft.NETCore.App.Ref/*/ref/net8.0/*.dll"))
        editor.compile("Cases", sources_in("Cases"), framework + double + project, ["-target:exe"])
        (editor.out / "Cases.runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG))

        player = Compiler(dotnet, out / f"{version}-ios", [*VERSIONS[version], "UNITY_IOS", "ENABLE_IL2CPP"])
        player.compile_project([package, SAMPLE], double[:1], is_editor=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:] or list(VERSIONS))
