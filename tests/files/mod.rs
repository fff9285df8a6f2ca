//! Files for one test.

use std::fs;
use std::path::{Path, PathBuf};

/// Writes a file in a folder that belongs to the calling test, and gives its path.
pub fn write(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let test = std::thread::current().name().unwrap_or("main").replace(':', "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_CRATE_NAME")).join(test).join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}
