//! A file that the command writes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use carom::Format;

use crate::failure::{Failure, Outcome};
use crate::input::format_of;

/// It is opened before the work, so that a bad path does not waste a long run. What it held stays until it is written.
pub struct OutputFile {
    path: PathBuf,
    /// What messages call it.
    label: String,
    file: File,
    is_unwritten_and_new: bool,
}

impl OutputFile {
    /// `--svg scene.json` is an easy slip, so a file is replaced only if it has this extension, or is in this format.
    pub fn open(option: &str, path: &Path, extension: &str, format: Option<Format>) -> Outcome<Self> {
        let label = format!("{option} {}", path.display());
        let refuse = |cause| Failure::Input(format!("{label}: {cause}"));
        let is_alike = || {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
                || format.is_some_and(|format| format_of(path) == Some(format))
        };
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) && !is_alike() {
            let other = format.map(|format| format!(", and which is not a {}", format.name())).unwrap_or_default();
            return Err(refuse(format!("would replace a file whose name does not end in .{extension}{other}")));
        }
        let is_unwritten_and_new = path.symlink_metadata().is_err();
        let opened = File::options().write(true).create(true).truncate(false).open(path);
        let file = opened.map_err(|error| refuse(format!("cannot be written: {error}")))?;
        Ok(Self { path: path.to_owned(), label, file, is_unwritten_and_new })
    }

    pub fn write(mut self, fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Outcome {
        let write = || {
            if self.file.metadata()?.is_file() {
                self.file.set_len(0)?;
            }
            let mut out = BufWriter::new(&self.file);
            fill(&mut out).and_then(|()| out.flush())
        };
        write().map_err(|error| Failure::Run(format!("{}: cannot be written: {error}", self.label)))?;
        self.is_unwritten_and_new = false;
        Ok(())
    }

    pub fn write_bytes(self, bytes: &[u8]) -> Outcome {
        self.write(|out| out.write_all(bytes))
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if self.is_unwritten_and_new {
            let _ = fs::remove_file(&self.path);
        }
    }
}
