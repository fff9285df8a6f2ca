//! Writes and compiles a C caller for every function in the headers, so that the `calls` target cannot miss a new one.

mod callers;
mod header;

use std::path::PathBuf;

fn main() {
    println!("cargo::rerun-if-changed=../include");
    println!("cargo::rerun-if-changed=build");
    let text = cc::Build::new().file("../include/carom_2d.h").flag("-P").flag("-xc").expand();
    let header = header::Header::parse(&String::from_utf8(text).unwrap());
    let path = PathBuf::from(std::env::var_os("OUT_DIR").unwrap()).join("callers.c");
    std::fs::write(&path, callers::source(&header, std::env::var_os("CARGO_FEATURE_C_FIXED").is_some())).unwrap();
    cc::Build::new()
        .file(path)
        .includes(["../include", "build"])
        .inherit_rustflags(false)
        .opt_level(0)
        .debug(false)
        .warnings_into_errors(true)
        .compile("callers");
}
