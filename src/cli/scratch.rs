//! Temporary files, whose errors name the folder that they were to go in.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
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

pub fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

/// At `most` so many bytes, from `offset` on.
pub fn read(mut file: &File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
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
