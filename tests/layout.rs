//! The shape of the repository: which folder may use which, and that the manual's links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src` uses only those before it.
const LAYERS: [&str; 14] = [
    "wire", "tasks", "math", "shape", "state", "collide", "solver", "impact", "world", "net", "level", "scene",
    "selftest", "ffi",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// The names that follow `prefix` in some code, alone or in a list.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let is_part = |letter: char| letter.is_alphanumeric() || letter == '_';
    let names = |(start, _)| {
        let rest: &str = &code[start + prefix.len()..];
        let list = rest.strip_prefix('{').map_or(rest, |list| list.split(';').next().unwrap());
        let items = list.split(',').take(if rest.starts_with('{') { usize::MAX } else { 1 });
        items.map(move |item| item.trim_start().split(|letter| !is_part(letter)).next().unwrap())
    };
    code.match_indices(prefix).flat_map(names).collect()
}

#[test]
fn names_are_found_alone_and_in_lists() {
    let code = "use super::{a, b::C,\n d};\nuse super::e::{F, g};\nuse crate::h;";
    assert_eq!(names_after(code, "super::"), ["a", "b", "d", "e"]);
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (rank, layer) in LAYERS.into_iter().enumerate() {
        let folder = root().join("src").join(layer);
        for path in files_under(&folder, "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code: String = text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect();
            let depth = path.strip_prefix(&folder).unwrap().iter().count() + usize::from(!path.ends_with("mod.rs"));
            for name in ["crate::", &"super::".repeat(depth)].into_iter().flat_map(|out| names_after(&code, out)) {
                assert!(!LAYERS[rank + 1..].contains(&name), "{} uses `{name}`, which is above it", path.display());
            }
        }
    }
}

#[test]
fn each_folder_has_a_place_in_the_order() {
    for path in fs::read_dir(root().join("src")).unwrap().map(|entry| entry.unwrap().path()) {
        // The command is a crate of its own, so nothing can use it.
        let is_known = LAYERS.iter().chain(&["cli"]).any(|name| path.ends_with(name));
        assert!(is_known || !path.is_dir(), "{} is not in LAYERS", path.display());
    }
}

/// A page without its blocks of code.
fn prose_of(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// As GitHub names them.
fn anchors_of(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    prose_of(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn the_manual_has_no_broken_link_and_the_readme_lists_every_page() {
    let (readme, mut faults) = (root().join("README.md"), Vec::new());
    let (index, pages) = (prose_of(&readme), files_under(&root().join("docs"), "md"));
    for name in pages.iter().map(|page| page.file_name().unwrap().to_str().unwrap()) {
        faults.extend((!index.contains(&format!("](docs/{name}"))).then(|| format!("README.md lacks docs/{name}")));
    }
    for page in pages.iter().chain([&readme]) {
        let prose = prose_of(page);
        let links = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || anchors_of(&target).iter().any(|known| known == anchor)) {
                faults.push(format!("{} links to {link}", page.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
