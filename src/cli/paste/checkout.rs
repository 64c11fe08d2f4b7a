//! Relates the helper's copy of the project to a checkout on disk, wherever the helper was built.

use super::binaries::{in_src_bin, known_to_cargo};
use super::library::STAND_INS;
use super::source::Source;
use crate::cli::embedded;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

/// A module that has been added to one of these since the helper was built is library too.
const LIBRARY_FOLDERS: [&str; 3] = ["src/bfs", "src/problems", STAND_INS];

/// Whether `file`, under whatever name, is `source`, a user's binary with one of these `names`, a
/// part of the library, or a built-in problem's binary or sample.
pub fn is_protected(file: &Path, source: &Source, names: &[String]) -> bool {
    let Ok(file) = file.canonicalize() else {
        return false;
    };
    let is_the_file = |other: &Path| same_file::is_same_file(other, &file).unwrap_or(false);
    let holds_the_file = |checkout: PathBuf| {
        let mut copied = embedded::FILES.iter().map(|(path, _)| checkout.join(path));
        let mut folders = LIBRARY_FOLDERS.iter().map(|path| checkout.join(path));
        copied.any(|path| is_the_file(&path)) || folders.any(|folder| file.starts_with(folder))
    };
    // An installed helper may outlive its checkout, and find another project in that place.
    let where_built: Option<PathBuf> = around(env!("CARGO_MANIFEST_DIR").as_ref());
    let checkouts = [around(&file), at_hand(source), where_built];
    let sources_of = |name: &String| [known_to_cargo(name).ok().flatten(), in_src_bin(name)];
    let mut solutions = names.iter().flat_map(sources_of).flatten();
    let is_a_solution: bool = is_the_file(&source.path) || solutions.any(|path| is_the_file(&path));
    file.is_file() && (is_a_solution || checkouts.into_iter().flatten().any(holds_the_file))
}

/// Of the files that a paste may take from the helper, those that differ in the checkout.
pub fn outdated_files(source: &Source) -> Vec<&'static str> {
    let Some(checkout) = at_hand(source) else {
        return Vec::new();
    };
    let may_be_pasted = |path: &str| match path.starts_with("src/bin/") {
        true => source.is_built_in && source.path == Path::new(path),
        false => path.starts_with("src/"),
    };
    let is_current = |path: &str, copy: &str| {
        fs::read_to_string(checkout.join(path)).is_ok_and(|text| text.lines().eq(copy.lines()))
    };
    let files = embedded::FILES.iter();
    let outdated = files.filter(|(path, copy)| may_be_pasted(path) && !is_current(path, copy));
    outdated.map(|(path, _)| *path).collect()
}

/// The checkout that holds the source, or else the current folder.
fn at_hand(source: &Source) -> Option<PathBuf> {
    around(&path::absolute(&source.path).ok()?).or_else(|| around(&env::current_dir().ok()?))
}

fn around(path: &Path) -> Option<PathBuf> {
    // Any crate may have a `src/io.rs`, but only this one has the stand-ins.
    let is_checkout = |folder: &&Path| folder.join(STAND_INS).is_dir();
    path.ancestors().find(is_checkout).map(Path::to_path_buf)
}
