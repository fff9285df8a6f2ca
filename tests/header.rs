//! Makes `include/carom.h` with cbindgen, and checks that the committed one is current.
//!
//! cbindgen reads text, and does not expand macros or mount a module twice. So the C API's source is first written out
//! as one plain file, with both instances of `numeric`.

#![cfg(not(target_family = "wasm"))]

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WRITE: &str = "CAROM_WRITE_HEADER";
/// The order of the header. Any other file follows these, by name.
const ORDER: [&str; 9] = ["result", "guard", "library", "values", "vector", "world", "shape", "mesh_file", "body_def"];

/// The files of a folder that export something, end to end.
fn source_of(folder: &str) -> String {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect();
    let place = |path: &Path| ORDER.iter().position(|name| path.file_stem().unwrap() == *name).unwrap_or(usize::MAX);
    paths.sort_by_key(|path| (place(path), path.clone()));
    let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
    let text: String = texts.filter(|text| text.contains("extern \"C\" fn") || text.contains("const CAROM_")).collect();
    text.lines().filter(|line| !line.starts_with("//!")).map(|line| plain(line) + "\n").collect()
}

fn plain(line: &str) -> String {
    if line.starts_with("pub const ") && !line.starts_with("pub const CAROM_") {
        return line.replacen("pub ", "", 1);
    }
    let mut line = line.to_owned();
    for (wrapper, pointer) in [(": In<", ": *const "), (": Out<", ": *mut ")] {
        while let Some((before, rest)) = line.split_once(wrapper) {
            line = format!("{before}{pointer}{}", rest.replacen('>', "", 1));
        }
    }
    line
}

/// Spells out `symbol!`, and replaces whole names.
fn instance(source: &str, prefix: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    let line = |line: &str| match line.strip_prefix("#[unsafe(export_name = symbol!(\"") {
        Some(rest) => format!("#[unsafe(export_name = \"{prefix}{}\")]\n", rest.trim_end_matches("\"))]")),
        None => format!("{line}\n"),
    };
    let text: String = source.lines().map(line).collect();
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let words =
        text.as_bytes().chunk_by(|a, b| is_in_name(a) == is_in_name(b)).map(|word| str::from_utf8(word).unwrap());
    words.map(|word| rename(word).unwrap_or_else(|| word.to_owned())).collect()
}

/// Replaces each comment by a pointer to the float twin, which has it.
fn referring_to_floats(source: &str) -> String {
    let mut text = String::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("///")) {
        let twin = match (line.split_once("extern \"C\" fn "), line.strip_prefix("pub struct ")) {
            (Some((_, rest)), _) | (_, Some(rest)) => rest.split(['(', ' ']).next(),
            _ => None,
        };
        // The name is split, so that it is not given `Raw` with the others.
        text.extend(twin.map(|name| format!("/// As `{}\0{}`, in Q32.32.\n", &name[..1], &name[1..])));
        text.extend([line, "\n"]);
    }
    text
}

fn generate() -> String {
    let numeric = source_of("src/ffi/numeric");
    let float = instance(&numeric, "carom_", |name| (name == "Scalar").then(|| "f32".to_owned()));
    let raw = instance(&referring_to_floats(&numeric), "carom_raw_", |name| match name.strip_prefix("Carom") {
        Some(rest) if numeric.contains(&format!("pub struct {name} ")) => Some(format!("CaromRaw{rest}")),
        _ => (name == "Scalar").then(|| "CaromRaw".to_owned()),
    });
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ffi.rs");
    fs::write(&path, source_of("src/ffi") + &float + &raw.replace('\0', "")).unwrap();
    let config = cbindgen::Config::from_file(Path::new(ROOT).join("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(path).generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}

#[test]
fn the_header_is_current() {
    let (path, header) = (Path::new(ROOT).join("include/carom.h"), generate());
    if std::env::var_os(WRITE).is_some() {
        fs::write(&path, &header).unwrap();
    }
    let is_current = fs::read_to_string(&path).is_ok_and(|committed| committed.lines().eq(header.lines()));
    assert!(is_current, "include/carom.h is stale; regenerate it with `{WRITE}=1 cargo test --test header`");
}
