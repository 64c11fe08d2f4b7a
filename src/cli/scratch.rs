//! Temporary files, whose errors name the folder that they were to go in.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use tempfile::{NamedTempFile, TempDir};

/// A file with no name, which goes when it is closed.
pub fn file() -> io::Result<File> {
    tempfile::tempfile().map_err(name_the_folder)
}

/// A folder that goes when it is dropped.
pub fn folder() -> io::Result<TempDir> {
    tempfile::tempdir().map_err(name_the_folder)
}

/// Writes `input` to a new file that stays, and gives its path.
pub fn save_input(input: &[u8]) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    let created = builder.prefix("fewest-").suffix(".in").tempfile();
    let mut file: NamedTempFile = created.map_err(name_the_folder)?;
    file.write_all(input).map_err(name_the_folder)?;
    let (_, path) = file.keep()?;
    Ok(path)
}

fn name_the_folder(error: io::Error) -> io::Error {
    let folder: PathBuf = std::env::temp_dir();
    let cause = format!(
        "cannot write in the temporary folder {}: {}",
        folder.display(),
        error.kind()
    );
    io::Error::new(error.kind(), cause)
}
