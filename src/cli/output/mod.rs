//! `-o` replaces only a file that it wrote itself, and that has not changed since.

mod seal;

pub use seal::Format;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// `text` lacks its last line break.
pub fn save(text: &str, format: Format, path: &Path) -> Result<(), String> {
    let name = path.display();
    let has_content = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
    let written: io::Result<()> = if has_content {
        let saved: Vec<u8> =
            fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        if !seal::is_intact(&String::from_utf8_lossy(&saved)) {
            return Err(format!(
                "-o {name} would overwrite a file that it did not write, or that has changed \
                 since; delete it first if you mean that"
            ));
        }
        replace(path, &seal::sealed(text, format))
    } else {
        write(path, text, format)
    };
    written.map_err(|error| format!("cannot write {name}: {error}"))
}

/// To a new or empty file, a device or a pipe.
fn write(path: &Path, text: &str, format: Format) -> io::Result<()> {
    let mut file = File::create(path)?;
    if !file.metadata().is_ok_and(|found| found.is_file()) {
        return writeln!(file, "{text}");
    }
    // Half a text would pass for the user's own next time.
    file.write_all(seal::sealed(text, format).as_bytes())
        .inspect_err(|_| drop(file.set_len(0)))
}

/// The earlier file stays whole until the new one is.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // So that a link stays a link, and a read-only file is spared.
    let path: PathBuf = path.canonicalize()?;
    let permissions = File::options()
        .write(true)
        .open(&path)?
        .metadata()?
        .permissions();
    let mut draft = NamedTempFile::new_in(path.with_file_name(""))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().set_permissions(permissions)?;
    draft.persist(path)?;
    Ok(())
}
