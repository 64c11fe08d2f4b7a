//! The project's files as they were when the helper was built. The build script chooses them.

use std::path::Path;

/// Each file's path within the project, and its text.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn file(path: impl AsRef<Path>) -> Option<&'static str> {
    let (_, text) = FILES
        .iter()
        .find(|(known, _)| path.as_ref() == Path::new(known))?;
    Some(text)
}
