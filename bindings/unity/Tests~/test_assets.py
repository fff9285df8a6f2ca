"""Checks the packed package in $CAROM_UNITY_PACKED, every .meta file, and everything that the sample refers to."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import unittest
from pathlib import Path

import yaml

REPOSITORY = Path(__file__).resolve().parents[3]
SOURCE = REPOSITORY / "bindings/unity"
SAMPLE = REPOSITORY / "unity-sample"
PACKED = Path(os.environ["CAROM_UNITY_PACKED"])
PACKAGE = PACKED / "package"

BUILT_IN = "0000000000000000f000000000000000"
BUILT_IN_MATERIALS = {"10303": "Default-Material", "10306": "Default-Line"}
CLASS_IDS = {
    "1": "GameObject",
    "4": "Transform",
    "29": "OcclusionCullingSettings",
    "104": "RenderSettings",
    "114": "MonoBehaviour",
    "157": "LightmapSettings",
    "196": "NavMeshSettings",
    "1045": "EditorBuildSettings",
}
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".md": "TextScriptImporter"}
IMPORTERS |= dict.fromkeys([".so", ".dll", ".dylib", ".a"], "PluginImporter")
# For each folder of Plugins: the file, the player that gets it, its processor, and the editor that loads it.
PLUGINS = {
    "linux": ("libcarom.so", {"Standalone": "Linux64"}, "x86_64", "Linux"),
    "windows": ("carom.dll", {"Standalone": "Win64"}, "x86_64", "Windows"),
    "macos": ("libcarom.dylib", {"Standalone": "OSXUniversal"}, "AnyCPU", "OSX"),
    "ios": ("libcarom.a", {"iPhone": "iOS"}, "AnyCPU", None),
    "android-arm64": ("libcarom.so", {"Android": "Android"}, "ARM64", None),
    "android-armv7": ("libcarom.so", {"Android": "Android"}, "ARMv7", None),
    "webgl": ("libcarom.a", {"WebGL": "WebGL"}, "AnyCPU", None),
}


def imported(root):
    paths = (path for path in root.rglob("*"))
    return [path for path in paths if not any(p[0] == "." or p[-1] == "~" for p in path.relative_to(root).parts)]


def read_meta(asset):
    return yaml.load(Path(f"{asset}.meta").read_text(), yaml.BaseLoader)


def assets_by_guid():
    assets = [path for root in (PACKAGE, SAMPLE / "Assets") for path in imported(root) if path.suffix != ".meta"]
    return {read_meta(asset)["guid"]: asset for asset in assets}, len(assets)


def read_objects(path):
    """Each object of a file in Unity's YAML, as its class's number and its contents, by its id."""
    header, *parts = re.split(r"^--- !u!(\d+) &(\d+)\n", path.read_text(), flags=re.MULTILINE)
    assert header == "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
    objects = {parts[i + 1]: (parts[i], yaml.load(parts[i + 2], yaml.BaseLoader)) for i in range(0, len(parts), 3)}
    assert len(objects) == len(parts) // 3
    return objects


def references(node):
    if isinstance(node, dict) and "fileID" in node:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from references(child)


def pack(*arguments):
    return subprocess.run([sys.executable, SOURCE / "Tools~/pack.py", *arguments], capture_output=True, text=True)


class Metas(unittest.TestCase):
    def test_each_asset_has_one_and_each_has_an_asset(self):
        for root in (SOURCE, PACKAGE, SAMPLE / "Assets"):
            paths = set(map(str, imported(root)))
            metas = {path for path in paths if path.endswith(".meta")}
            self.assertEqual(metas, {path + ".meta" for path in paths - metas}, "run bindings/unity/Tools~/metas.py")

    def test_each_is_well_formed_and_has_a_guid_of_its_own(self):
        assets, count = assets_by_guid()
        self.assertEqual(len(assets), count)
        for guid, asset in assets.items():
            meta = read_meta(asset)
            importer = IMPORTERS.get(asset.suffix, "DefaultImporter")
            importer = "PackageManifestImporter" if asset.name == "package.json" else importer
            self.assertRegex(guid, "^[0-9a-f]{32}$")
            self.assertEqual((meta["fileFormatVersion"], meta.get("folderAsset") == "yes"), ("2", asset.is_dir()))
            self.assertEqual(set(meta) - {"folderAsset"}, {"fileFormatVersion", "guid", importer}, asset)

    def test_each_component_is_in_a_file_of_its_name(self):
        pattern = r"public (?:sealed )?(?:partial )?class (\w+) : (?:MonoBehaviour|ScriptableObject|Carom\w+)"
        found = [
            (path, name)
            for path in assets_by_guid()[0].values()
            if path.suffix == ".cs"
            for name in re.findall(pattern, path.read_text())
        ]
        self.assertGreater(len(found), 15)
        self.assertEqual([path.stem for path, _ in found], [name for _, name in found])

    def test_a_twin_keeps_its_guid_when_its_source_is_moved(self):
        sys.path.insert(0, str(SOURCE / "Tools~"))
        import twins

        with tempfile.TemporaryDirectory() as out:
            package = Path(shutil.copytree(SOURCE, Path(out, "package")))
            (package / "Runtime/Bodies").rename(package / "Runtime/Moved")
            twins.write(package)
            twin = "Runtime/Generated/CaromBody2D.cs"
            self.assertEqual(read_meta(package / twin), read_meta(PACKAGE / twin))


class Package(unittest.TestCase):
    def test_the_tarball_is_the_folder(self):
        version = tomllib.loads((REPOSITORY / "Cargo.toml").read_text())["package"]["version"]
        with tarfile.open(PACKED / f"com.carom.physics-{version}.tgz") as tar:
            contents = {entry.name: tar.extractfile(entry).read() for entry in tar}
        files = [path for path in PACKAGE.rglob("*") if path.is_file()]
        self.assertEqual(contents, {path.relative_to(PACKED).as_posix(): path.read_bytes() for path in files})
        self.assertFalse([name for name in contents if re.search(r"Tests~|Tools~|/obj/|\.csproj", name)])

    def test_each_library_is_for_its_own_platform_alone(self):
        with tempfile.TemporaryDirectory() as out:
            self.assertEqual(pack("--out", out, *(f"{name}={__file__}" for name in PLUGINS)).returncode, 0)
            for name, (file, player, cpu, editor) in PLUGINS.items():
                platforms = read_meta(Path(out, "package/Plugins", name, file))["PluginImporter"]["platformData"]
                enabled = [
                    (it["first"], it["second"]["settings"]) for it in platforms if it["second"]["enabled"] == "1"
                ]
                in_editor = ({"Editor": "Editor"}, {"CPU": cpu, "DefaultValueInitialized": "true", "OS": editor})
                self.assertEqual(enabled, [*([in_editor] if editor else []), (player, {"CPU": cpu})])
            # The files that packing adds have the same GUIDs every time.
            for asset in (path for path in imported(PACKAGE) if path.suffix != ".meta"):
                self.assertEqual(read_meta(asset), read_meta(Path(out, asset.relative_to(PACKED))))

    def test_bad_arguments_are_refused_before_anything_is_written(self):
        with tempfile.TemporaryDirectory() as out:
            for arguments, advice in [
                (["amiga"], "it must be one of host, linux"),
                (["linux=missing.so"], "is not a file"),
                ([f"linux={__file__}", f"Linux={__file__}"], "given twice"),
                (["ios"], "build it on macOS"),
            ]:
                result = pack("--out", out, *arguments)
                self.assertEqual((result.returncode, os.listdir(out)), (1, []))
                self.assertIn(advice, result.stderr)
            Path(out, "package/mine").mkdir(parents=True)
            self.assertIn("is not a Carom package", pack("--out", out, f"linux={__file__}").stderr)
            self.assertTrue(Path(out, "package/mine").exists())


class Sample(unittest.TestCase):
    def test_it_uses_the_package_where_packing_puts_it(self):
        wanted = json.loads((SAMPLE / "Packages/manifest.json").read_text())["dependencies"]
        name = json.loads((SOURCE / "package.json").read_text())["name"]
        folder = (SAMPLE / "Packages" / wanted.pop(name).removeprefix("file:")).resolve()
        self.assertEqual(folder, (REPOSITORY / "target/unity/package").resolve())
        self.assertTrue(all(other.startswith("com.unity.modules.") for other in wanted))

    def test_the_build_has_every_scene(self):
        [(_, settings)] = read_objects(SAMPLE / "ProjectSettings/EditorBuildSettings.asset").values()
        listed = {scene["guid"]: SAMPLE / scene["path"] for scene in settings["EditorBuildSettings"]["m_Scenes"]}
        self.assertEqual(listed, {guid: path for guid, path in assets_by_guid()[0].items() if path.suffix == ".unity"})
        first = re.search('"(Assets/.*)"', (SAMPLE / "Assets/Editor/FirstScene.cs").read_text())[1]
        self.assertEqual(SAMPLE / first, next(iter(listed.values())))

    def test_all_that_a_scene_refers_to_exists(self):
        assets, _ = assets_by_guid()
        scenes = list(SAMPLE.glob("Assets/**/*.unity"))
        self.assertTrue(scenes)
        for objects in map(read_objects, scenes):
            for own_id, (class_id, contents) in objects.items():
                [(kind, fields)] = contents.items()
                self.assertEqual(kind, CLASS_IDS[class_id])
                for reference in references(fields):
                    if reference.get("guid") == BUILT_IN:
                        self.assertIn(reference["fileID"], BUILT_IN_MATERIALS)
                    elif "guid" in reference:
                        self.assertEqual((assets[reference["guid"]].suffix, reference["fileID"]), (".cs", "11500000"))
                    else:
                        self.assertIn(reference["fileID"], ["0", *objects])
                if "m_GameObject" in fields:
                    owner = objects[fields["m_GameObject"]["fileID"]][1]["GameObject"]
                    self.assertIn({"component": {"fileID": own_id}}, owner["m_Component"])
                if kind == "MonoBehaviour":
                    script = assets[fields["m_Script"]["guid"]].read_text()
                    declared = re.findall(r"public \w+ (\w+)(?: = [^>;]+)?;", script)
                    self.assertEqual([name for name in fields if not name.startswith("m_")], declared)


if __name__ == "__main__":
    unittest.main()
