"""The platforms that the package can have a native library for, and how each is built."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
HOST = {"Darwin": "macos", "Windows": "windows"}.get(platform.system(), "linux")
MINGW = "x86_64-w64-mingw32-gcc"
ANDROID_API = 22


@dataclass(frozen=True)
class Target:
    name: str
    # Of several, those that are installed are joined into one universal library.
    triples: tuple[str, ...]
    file: str
    # The rest is as Unity's plugin importer spells it.
    platform: str
    cpu: str
    editor_os: str | None = None


WINDOWS_TRIPLES = ("x86_64-pc-windows-msvc" if HOST == "windows" else "x86_64-pc-windows-gnu",)
MACOS_TRIPLES = ("aarch64-apple-darwin", "x86_64-apple-darwin")
TARGETS = {
    target.name: target
    for target in [
        Target("linux", ("x86_64-unknown-linux-gnu",), "libcarom.so", "Standalone: Linux64", "x86_64", "Linux"),
        Target("windows", WINDOWS_TRIPLES, "carom.dll", "Standalone: Win64", "x86_64", "Windows"),
        Target("macos", MACOS_TRIPLES, "libcarom.dylib", "Standalone: OSXUniversal", "AnyCPU", "OSX"),
        Target("ios", ("aarch64-apple-ios",), "libcarom.a", "iPhone: iOS", "AnyCPU"),
        Target("android-arm64", ("aarch64-linux-android",), "libcarom.so", "Android: Android", "ARM64"),
        Target("android-armv7", ("armv7-linux-androideabi",), "libcarom.so", "Android: Android", "ARMv7"),
        Target("webgl", ("wasm32-unknown-emscripten",), "libcarom.a", "WebGL: WebGL", "AnyCPU"),
    ]
}


def installed_triples(target: Target) -> list[str]:
    def is_installed(triple: str) -> bool:
        command = ["rustc", "--print", "target-libdir", "--target", triple]
        return Path(subprocess.check_output(command, cwd=REPOSITORY, text=True).strip()).is_dir()

    return [triple for triple in target.triples if is_installed(triple)]


def can_use_cross(target: Target) -> bool:
    """Whether .ci/cross can install what the target needs."""
    has_tools = all(shutil.which(tool) for tool in ("dpkg-query", "micromamba"))
    return target.name == "windows" and HOST == "linux" and has_tools and os.geteuid() == 0


def android_linker(triple: str) -> Path | None:
    ndk = os.environ.get("ANDROID_NDK_HOME")
    name = f"{triple.replace('armv7-', 'armv7a-')}{ANDROID_API}-clang{'.cmd' if HOST == 'windows' else ''}"
    return next(Path(ndk).glob(f"toolchains/llvm/prebuilt/*/bin/{name}"), None) if ndk else None


def obstacle(target: Target) -> str | None:
    """What to do before this machine can build the target, if anything."""
    if not shutil.which("rustc"):
        return "install Rust"
    if can_use_cross(target):
        return None
    if target.name in ("macos", "ios") and HOST != "macos":
        return "build it on macOS"
    if target.name == "linux" and HOST != "linux":
        return "build it on Linux"
    if not installed_triples(target):
        return f"run: rustup target add {' '.join(target.triples)}"
    if target.name == "windows" and HOST != "windows" and not shutil.which(MINGW):
        return f"install MinGW-w64, for {MINGW}"
    if target.name.startswith("android") and not android_linker(target.triples[0]):
        return "set ANDROID_NDK_HOME to an Android NDK"
    return None


def build(target: Target, fixed_point: bool) -> Path:
    """Builds the target's library for release, and gives its path."""
    libraries = [build_triple(target, triple, fixed_point) for triple in installed_triples(target) or target.triples]
    if len(libraries) == 1:
        return libraries[0]
    universal = libraries[0].with_name("universal-" + target.file)
    subprocess.run(["lipo", "-create", *libraries, "-output", universal], check=True)
    return universal


def build_triple(target: Target, triple: str, fixed_point: bool) -> Path:
    folder = REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target")
    command = ["cargo", "rustc", "--target", triple]
    if can_use_cross(target) and not (installed_triples(target) and shutil.which(MINGW)):
        command, folder = [str(REPOSITORY / ".ci/cross"), "windows", "rustc"], folder / "cross"
    is_static = target.file.endswith(".a")
    command += ["--locked", "--release", "--lib", "--crate-type", "staticlib" if is_static else "cdylib"]
    command += ["--no-default-features", "--features", "scene,planar" + (",c-fixed" if fixed_point else ""), "--"]
    if triple.endswith("msvc"):
        command += ["-Ctarget-feature=+crt-static"]  # Players then need no Visual C++ runtime.
    if "android" in triple:
        command += [f"-Clinker={android_linker(triple)}", "-Clink-arg=-Wl,-z,max-page-size=16384"]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    return folder / triple / "release" / target.file
