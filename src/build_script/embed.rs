//! Copies the library, the stand-ins, and each built-in problem's binary and samples into the
//! helper, so that it has them outside a checkout too.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// What `src` holds besides the library.
const PROGRAMS: [&str; 4] = ["src/bin", "src/build_script", "src/cli", "src/main.rs"];

/// It has a file for each built-in problem. `src/problems` may hold a user's too.
const CATALOG: &str = "src/cli/catalog";

/// A user's own binaries and samples are left out, so that editing one rebuilds only itself.
pub fn embed_files() {
    let mut roots: Vec<String> = entries("src").collect();
    roots.retain(|path| !PROGRAMS.contains(&path.as_str()));
    roots.push("src/cli/paste/stand_ins".to_string());
    for module in entries(CATALOG) {
        let name: &str = module[CATALOG.len() + 1..].trim_end_matches(".rs");
        roots.extend([format!("src/bin/{name}.rs"), format!("samples/{name}")]);
    }
    let mut files: Vec<(String, String)> = Vec::new();
    for root in roots.into_iter().filter(|root| Path::new(root).exists()) {
        println!("cargo::rerun-if-changed={root}");
        collect(root, &mut files);
    }
    files.sort();
    let folder: PathBuf = env::var_os("OUT_DIR").expect("Cargo sets it").into();
    fs::write(folder.join("files.rs"), format!("&{files:?}")).expect("OUT_DIR is writable");
}

/// Adds the path and text of each text file at or below `path`.
fn collect(path: String, files: &mut Vec<(String, String)>) {
    match fs::read_to_string(&path) {
        Ok(text) => files.push((path, text.replace("\r\n", "\n"))),
        Err(_) => entries(&path).for_each(|entry| collect(entry, files)),
    }
}

/// The paths in a folder. Hidden ones, such as an editor's lock files, are not part of the project.
fn entries(folder: &str) -> impl Iterator<Item = String> + '_ {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    found
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.'))
        .map(move |name| format!("{folder}/{name}"))
}
