//! Makes `include/carom.h` and `include/carom_2d.h` with cbindgen, and checks that the committed ones are current.
//!
//! cbindgen reads text, and does not expand macros or mount a module twice. So the C API's source is first written out
//! as one plain file for each dimension, with both instances of `numeric`.

#![cfg(not(any(target_family = "wasm", no_test_tools)))]

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WRITE: &str = "CAROM_WRITE_HEADER";
/// The order of a header. Any other file follows these, by name.
const ORDER: [&str; 9] = ["result", "guard", "library", "values", "vector", "world", "shape", "mesh_file", "body_def"];
const PLANAR_INTRODUCTION: &str = "/*
 * Carom in 2D.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * The rules at the top of carom.h hold here too. It has all that does not depend on the dimension: result codes, flags,
 * buffers, surfaces and the like, with their _default calls.
 *
 * - Angles, angular velocities and torques are counter-clockwise. Start a rotation from carom_2d_rotation_from_angle.
 * - Where a comment says metres, a world with a length scale uses the game's units, unless the comment says otherwise.
 * - A 2D handle that is given to a 3D call is refused, and so is the reverse.
 * - The Q32.32 twins are carom_2d_raw_ and Carom2dRaw.
 */";

#[derive(Clone, Copy, PartialEq)]
enum Dimension {
    Spatial,
    Planar,
}

impl Dimension {
    fn pick<T>(self, spatial: T, planar: T) -> T {
        if self == Self::Spatial { spatial } else { planar }
    }

    /// The files of some folders of `src/ffi` that export something, end to end, as this dimension sees them.
    fn source_of(self, folders: &[&str]) -> String {
        let entries = folders.iter().flat_map(|folder| fs::read_dir(ffi().join(folder)).unwrap());
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.is_file() && (self == Self::Spatial || !path.ends_with("defaults.rs")));
        let place = |path: &Path| ORDER.iter().position(|name| path.file_stem().unwrap() == *name);
        paths.sort_by_key(|path| (place(path).unwrap_or(usize::MAX), path.file_name().map(ToOwned::to_owned)));
        let exports =
            |text: &String| ["extern \"C\" fn", "const CAROM_", "#[repr(C)]"].iter().any(|s| text.contains(s));
        let text: String = paths.iter().map(|path| fs::read_to_string(path).unwrap()).filter(exports).collect();
        self.specialised(&text)
    }

    /// Keeps this dimension's fields and comments.
    fn specialised(self, source: &str) -> String {
        let (mut text, mut comment, mut is_for_2d) = (String::new(), String::new(), false);
        let [own, other] = self.pick([": Only3d<", ": Only2d<"], [": Only2d<", ": Only3d<"]);
        let is_needed = |line: &&str| !line.starts_with("//!") && !line.starts_with("use super::dimension::");
        for line in source.lines().filter(is_needed) {
            if line.trim_start().starts_with("///") {
                let starts_2d = line.contains("/// In 2D: ");
                is_for_2d |= starts_2d;
                if starts_2d && self == Self::Planar {
                    comment.clear();
                }
                if !is_for_2d || self == Self::Planar {
                    comment += &(line.replace("In 2D: ", "") + "\n");
                }
                continue;
            }
            if !(line.starts_with("    pub ") && line.contains(other)) {
                text += &(comment + &plain(line, own) + "\n");
            }
            (comment, is_for_2d) = (String::new(), false);
        }
        text
    }

    /// Replaces each alias and constant of `numeric`'s part for this dimension by what it stands for.
    fn spelt_out(self, source: &str) -> String {
        let part =
            fs::read_to_string(ffi().join(self.pick("numeric/spatial/mod.rs", "numeric/planar/mod.rs"))).unwrap();
        let meaning = |line| {
            let name = name_after(line, "pub type ").or(name_after(line, "pub const "))?;
            Some((name, line.split_once(" = ")?.1.trim_end_matches(';')))
        };
        let meanings: HashMap<&str, &str> = part.lines().filter_map(meaning).collect();
        renamed(source, |name| meanings.get(name).map(|meaning| meaning.to_string()))
    }
}

fn ffi() -> PathBuf {
    Path::new(ROOT).join("src/ffi")
}

/// A line with pointers for `In` and `Out`, and without the wrapper `only`.
fn plain(line: &str, only: &str) -> String {
    if line.starts_with("pub const ") && !line.starts_with("pub const CAROM_") {
        return line.replacen("pub ", "", 1);
    }
    let mut line = line.to_owned();
    for (wrapper, bare) in [(": In<", ": *const "), (": Out<", ": *mut "), (only, ": ")] {
        while let Some((before, rest)) = line.split_once(wrapper) {
            line = format!("{before}{bare}{}", rest.replacen('>', "", 1));
        }
    }
    line
}

/// The names in some text, and what lies between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.as_bytes().chunk_by(move |a, b| is_in_name(a) == is_in_name(b)).map(|word| str::from_utf8(word).unwrap())
}

fn renamed(text: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    words(text).map(|word| rename(word).unwrap_or_else(|| word.to_owned())).collect()
}

fn name_after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    words(line.split_once(keyword)?.1).next()
}

/// The structs, integer types and constants that some source declares.
fn declared(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        ["pub struct ", "pub type ", "pub const "].iter().find_map(|keyword| name_after(line, keyword))
    })
}

/// Spells out `symbol!`.
fn exported(source: &str, prefix: &str) -> String {
    let line = |line: &str| match line.strip_prefix("#[unsafe(export_name = symbol!(\"") {
        Some(rest) => format!("#[unsafe(export_name = \"{prefix}{}\")]\n", rest.trim_end_matches("\"))]")),
        None => format!("{line}\n"),
    };
    source.lines().map(line).collect()
}

/// Replaces each comment by a pointer to the float twin, which has it.
fn referring_to_floats(source: &str) -> String {
    let mut text = String::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("///")) {
        let twin = name_after(line, "extern \"C\" fn ").or(name_after(line, "pub struct "));
        // The name is split, so that it is not given `Raw` with the others.
        text.extend(twin.map(|name| format!("/// As `{}\0{}`, in Q32.32.\n", &name[..1], &name[1..])));
        text.extend([line, "\n"]);
    }
    text
}

/// The calls without a number in them, and then both instances of those with one.
fn instances(objects: &str, numeric: &str, prefix: &str) -> String {
    let float = renamed(numeric, |name| (name == "Scalar").then(|| "f32".to_owned()));
    let structs: HashSet<&str> = declared(numeric).collect();
    let raw = renamed(&referring_to_floats(numeric), |name| {
        let start = ["Carom2d", "Carom"].into_iter().find(|start| name.starts_with(start) && structs.contains(name));
        start
            .map(|start| name.replacen(start, &format!("{start}Raw"), 1))
            .or((name == "Scalar").then(|| "CaromRaw".into()))
    });
    exported(objects, prefix) + &exported(&float, prefix) + &exported(&raw.replace('\0', ""), &format!("{prefix}raw_"))
}

/// What 2D has a twin of: its calls, what only it declares, its handles, and each struct that holds any of those.
fn planar_names(source: &str) -> HashSet<String> {
    let own = Dimension::Planar.source_of(&["objects/planar", "numeric/planar"]);
    let calls = source.lines().filter_map(|line| name_after(line, "extern \"C\" fn "));
    let mut names: HashSet<String> = declared(&own).chain(calls).map(str::to_owned).collect();
    loop {
        let before = names.len();
        for item in source.split("\npub struct ").skip(1).map(|rest| rest.split_once("\n}").unwrap().0) {
            let fields: Vec<&str> = item.lines().map(str::trim).filter(|line| line.starts_with("pub ")).collect();
            if fields == ["pub id: u64,"] || fields.iter().flat_map(|field| words(field)).any(|w| names.contains(w)) {
                names.extend(words(item).next().map(str::to_owned));
            }
        }
        if names.len() == before {
            return names;
        }
    }
}

fn spatial_source() -> String {
    let source_of = |folders| Dimension::Spatial.spelt_out(&Dimension::Spatial.source_of(folders));
    instances(&source_of(&["", "objects", "objects/spatial"]), &source_of(&["numeric", "numeric/spatial"]), "carom_")
}

fn planar_source() -> String {
    let parts = [["objects", "objects/planar"], ["numeric", "numeric/planar"]]
        .map(|folders| Dimension::Planar.spelt_out(&Dimension::Planar.source_of(&folders)));
    let names = planar_names(&parts.concat());
    let rename = |name: &str| match name {
        "triangle" => Some("segment".to_owned()),
        _ => names.contains(name).then(|| name.replacen("Carom", "Carom2d", 1).replacen("carom_", "carom_2d_", 1)),
    };
    let [objects, numeric] = parts.map(|part| renamed(&part, rename));
    instances(&objects, &numeric, "carom_2d_")
}

fn generate(dimension: Dimension, name: &str) -> String {
    let mut config = cbindgen::Config::from_file(Path::new(ROOT).join("cbindgen.toml")).unwrap();
    let source = dimension.pick::<fn() -> String>(spatial_source, planar_source)();
    if dimension == Dimension::Planar {
        let is_shared = |name: &&str| !name.starts_with("Carom2d") && !name.starts_with("CAROM_2D_");
        config.export.exclude = declared(&source).filter(is_shared).map(str::to_owned).collect();
        (config.header, config.include_guard) = (Some(PLANAR_INTRODUCTION.into()), Some("CAROM_2D_H".into()));
        (config.sys_includes, config.includes) = (Vec::new(), vec!["carom.h".into()]);
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("rs");
    fs::write(&path, source).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(path).generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}

fn check(dimension: Dimension, name: &str) {
    let (path, header) = (Path::new(ROOT).join("include").join(name), generate(dimension, name));
    if std::env::var_os(WRITE).is_some() {
        fs::write(&path, &header).unwrap();
    }
    let is_current = fs::read_to_string(&path).is_ok_and(|committed| committed.lines().eq(header.lines()));
    assert!(is_current, "include/{name} is stale; regenerate it with `{WRITE}=1 cargo test --test header`");
}

#[test]
fn the_header_is_current() {
    check(Dimension::Spatial, "carom.h");
}

#[test]
fn the_2d_header_is_current() {
    check(Dimension::Planar, "carom_2d.h");
}
