//! Fails if a binary that was compiled with the headers in `tests/c/abi.txt` would not work with the present library.
//!
//! Each declaration is one line, with its types spelt out. No struct has padding, so its fields give its layout on every
//! platform. Anything may be added, and so may fields at the end of a struct that grows.

#![cfg(not(any(target_family = "wasm", no_test_tools)))]

use std::collections::BTreeMap;
use std::fs;

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/c/abi.txt");
const HEADERS: &str = concat!(include_str!("../include/carom.h"), include_str!("../include/carom_2d.h"));
const WRITE: &str = "CAROM_WRITE_ABI";
const VERSION: &str = "constant CAROM_ABI_VERSION";
/// It ends the fields of a struct that may grow.
const MORE: &str = "..";

/// What each constant, type, struct and function is, by its kind and name.
type Abi = BTreeMap<String, String>;

/// The declarations without comments, each with the comment that was above it.
fn declarations(headers: &str) -> Vec<(String, String)> {
    let (mut all, mut comment, mut code) = (Vec::new(), String::new(), String::new());
    for line in headers.lines() {
        let is_frame = ["/*", " *", "#if", "#endif", "#include", "extern", "}  //"].iter().any(|s| line.starts_with(s));
        if let Some(text) = line.strip_prefix("///") {
            comment += text;
        } else if !is_frame && !line.trim_start().starts_with("///") {
            code += &format!(" {line}");
            let is_whole = line.ends_with(';') && code.contains('{') == code.contains('}');
            if is_whole || line.starts_with("#define") {
                let words: Vec<&str> = code.split_whitespace().filter(|word| *word != "struct").collect();
                all.push((words.join(" ").replace("(struct ", "("), std::mem::take(&mut comment)));
                code.clear();
            }
        }
    }
    all
}

fn read_headers(headers: &str) -> Abi {
    let mut abi = Abi::new();
    for (code, comment) in declarations(headers) {
        let code = code.trim_end_matches(';');
        let (name, form) = match code.split(' ').collect::<Vec<_>>()[..] {
            ["#define", _] => continue,
            ["#define", name, ref value @ ..] => (format!("constant {name}"), value.join(" ")),
            ["typedef", meaning, name] => (format!("type {name}"), meaning.to_owned()),
            ["typedef", name, "{", ref fields @ .., "}", _] => {
                let twin = abi.get(&format!("struct {}", name.replacen("Raw", "", 1)));
                let grows = fields.starts_with(&["uint32_t", "size;"])
                    || comment.contains("It may grow")
                    || twin.is_some_and(|twin| twin.ends_with(MORE));
                (format!("struct {name}"), fields.join(" ") + &if grows { format!(" {MORE}") } else { String::new() })
            }
            _ => {
                let start = code.find("carom_").unwrap_or_else(|| panic!("a header has `{code}`, which is not known"));
                let (name, parameters) = code[start..].split_once('(').unwrap();
                (format!("function {name}"), format!("{}({parameters}", &code[..start]))
            }
        };
        abi.insert(name, form);
    }
    abi
}

fn read_baseline(text: &str) -> Abi {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(": ").unwrap()).map(|(name, form)| (name.into(), form.into())).collect()
}

/// Whether a struct is passed by value or lies within another, so that its growth would move something.
fn is_held_by_value(abi: &Abi, name: &str) -> bool {
    let is_use = |form: &String| {
        let words: Vec<&str> = form.split([' ', '(']).collect();
        words.windows(2).any(|pair| pair[0] == name && !pair[1].starts_with('*'))
    };
    abi.values().any(is_use)
}

fn keeps_fields(before: &str, now: &str, may_grow: bool) -> bool {
    let [before, now] = [before, now].map(|form| form.split(';').map(str::trim).collect::<Vec<_>>());
    // A field that had to be zero may be given a meaning.
    let is_kept = |(old, new): (&&str, &&str)| match old.rsplit_once(' ') {
        Some((kind, "reserved" | "spare")) => {
            new.rsplit_once(' ').is_some_and(|new| new.0 == kind && !new.1.contains(['*', '[']))
        }
        _ => old == new,
    };
    let fields = before.len() - 1;
    let fits = now.len() == before.len() || (now.len() > before.len() && may_grow && before[fields] == MORE);
    fits && before[..fields].iter().zip(&now).all(is_kept)
}

/// How `now` would fail the binaries of `before`.
fn breaks(before: &Abi, now: &Abi) -> Vec<String> {
    let is_served = |name: &str, old: &str, new: &str| match name.strip_prefix("struct ") {
        _ if old == new => true,
        Some(name) => keeps_fields(old, new, !is_held_by_value(before, name)),
        None => name == VERSION && major(before) == major(now) && version(before) < version(now),
    };
    let fault = |(name, old): (&String, &String)| match now.get(name) {
        None => Some(format!("{name} is gone")),
        Some(new) => (!is_served(name, old, new)).then(|| format!("{name} was `{old}`, and is `{new}`")),
    };
    before.iter().filter_map(fault).collect()
}

fn version(abi: &Abi) -> u32 {
    abi[VERSION].parse().unwrap()
}

fn major(abi: &Abi) -> u32 {
    version(abi) >> 16
}

#[test]
fn the_headers_serve_the_binaries_of_the_baseline() {
    let (now, request) = (read_headers(HEADERS), std::env::var(WRITE).ok());
    let before = read_baseline(&fs::read_to_string(BASELINE).unwrap());
    let may_break = request.as_deref().is_some_and(|request| request == "unreleased" || major(&now) > major(&before));
    let faults = if may_break { Vec::new() } else { breaks(&before, &now) };
    assert!(
        faults.is_empty(),
        "{}\nUndo that, or raise the major part of CAROM_ABI_VERSION and run `{WRITE}=1 cargo test --test abi`. If the \
         baseline has not been released, use {WRITE}=unreleased.",
        faults.join("\n")
    );
    if request.is_some() {
        let lines: String = now.iter().map(|(name, form)| format!("{name}: {form}\n")).collect();
        fs::write(BASELINE, format!("# What the C library must go on serving. See tests/abi.rs.\n{lines}")).unwrap();
    }
}

/// The faults after one edit to the real headers.
fn breaks_after(text: &str, replacement: &str) -> Vec<String> {
    let headers = HEADERS.replace("\r\n", "\n");
    assert!(headers.contains(text), "the headers do not have `{text}`");
    breaks(&read_headers(&headers), &read_headers(&headers.replacen(text, replacement, 1)))
}

#[test]
fn each_kind_of_break_is_named() {
    let minor = version(&read_headers(HEADERS));
    for (text, replacement, name) in [
        ("carom_world_step(", "carom_world_advance(", "function carom_world_step is gone"),
        ("carom_2d_world_step(", "carom_2d_world_step(float time, ", "function carom_2d_world_step"),
        ("uint32_t carom_abi_version(", "uint64_t carom_abi_version(", "function carom_abi_version"),
        ("uint64_t *oldest, uint64_t *newest", "uint64_t *newest, uint64_t *oldest", "_get_span"),
        ("#define CAROM_DYNAMIC 2", "#define CAROM_DYNAMIC 3", "constant CAROM_DYNAMIC"),
        (&format!("CAROM_ABI_VERSION {minor}"), &format!("CAROM_ABI_VERSION {}", minor + 65_536), VERSION),
        (&format!("CAROM_ABI_VERSION {minor}"), &format!("CAROM_ABI_VERSION {}", minor - 1), VERSION),
        ("typedef uint64_t CaromBody;", "typedef uint32_t CaromBody;", "type CaromBody"),
        ("    float tick_rate;", "    double tick_rate;", "struct CaromWorldDef"),
        ("    float tick_rate;", "    float gap;\n    float tick_rate;", "struct CaromWorldDef"),
        ("    float magnus;\n", "", "struct CaromFlight"),
        ("    float x;\n    float y;", "    float y;\n    float x;", "struct CaromVec3"),
        ("} CaromVec3;", "    float w;\n} CaromVec3;", "struct CaromVec3"),
        ("} CaromRawMotion;", "    CaromRaw more;\n} CaromRawMotion;", "struct CaromRawMotion"),
        ("    uint32_t reserved;", "    uint64_t colour;", "struct "),
        ("CaromJob job);\n    ///", "CaromJob job, uint32_t seat);\n    ///", "struct CaromJobSystem"),
    ] {
        let faults = breaks_after(text, replacement);
        assert!(faults.len() == 1 && faults[0].contains(name), "`{replacement}` gave {faults:?}");
    }
}

#[test]
fn additions_pass() {
    let minor = version(&read_headers(HEADERS));
    for (text, replacement) in [
        ("#define CAROM_DYNAMIC 2", "#define CAROM_DYNAMIC 2\n#define CAROM_SOFT 3"),
        ("CaromResult carom_selftest(void);", "CaromResult carom_selftest(void);\nCaromResult carom_more(void);"),
        (&format!("CAROM_ABI_VERSION {minor}"), &format!("CAROM_ABI_VERSION {}", minor + 1)),
        ("} CaromWorldDef;", "    float more;\n} CaromWorldDef;"),
        ("} Carom2dRawEvent;", "    CaromRaw more;\n} Carom2dRawEvent;"),
        ("    uint32_t reserved;", "    uint32_t colour;"),
    ] {
        assert_eq!(breaks_after(text, replacement), [""; 0]);
    }
}
