//! Laying out a project in a temporary folder.

use std::fs;
use std::path::Path;

pub fn write(project: impl AsRef<Path>, path: &str, text: &str) {
    let path = project.as_ref().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Copies a file or a folder, and passes over a broken link, such as an editor's lock file.
pub fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    } else if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    }
}
