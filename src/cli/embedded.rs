//! The project's files as they were when the helper was built. The build script chooses them.

/// Each file's path within the project, and its text.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn file(path: &str) -> Option<&'static str> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == path)?;
    Some(text)
}
