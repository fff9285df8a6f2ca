//! Writes each target's first inputs into a folder of its name, in the folder that is given.

use std::path::PathBuf;

// The instrumented library needs libFuzzer's hooks.
use libfuzzer_sys as _;

fn main() -> std::io::Result<()> {
    let corpus = PathBuf::from(std::env::args_os().nth(1).expect("the one argument is the corpus folder"));
    for (index, (target, bytes)) in carom_fuzz::seeds().into_iter().enumerate() {
        std::fs::create_dir_all(corpus.join(target))?;
        std::fs::write(corpus.join(target).join(format!("seed-{index}")), bytes)?;
    }
    Ok(())
}
