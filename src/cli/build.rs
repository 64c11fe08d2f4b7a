//! The build script: what the helper, the tests and the linker can learn only while building.

mod windows_stack;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    // The helper and the tests have the checkout's paths compiled in. Watching a file by its full
    // path makes Cargo build them again once the checkout is moved or copied.
    let checkout: String = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-changed={checkout}/src/cli/build.rs");
    // The tests need these to tell what was built and how, and only a build script sees them.
    let profile: String = env::var("PROFILE").expect("Cargo sets it");
    println!("cargo::rustc-env=BUILD_PROFILE={profile}");
    let features: String = env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    println!("cargo::rustc-env=ENABLED_FEATURES={features}");
    let [os, toolchain, pointer_width]: [String; 3] = ["OS", "ENV", "POINTER_WIDTH"]
        .map(|key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default());
    if let Some(argument) = windows_stack::link_argument(&os, &toolchain, &pointer_width) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    embed_files();
}

/// Copies the library, the stand-ins, and each built-in problem's binary and samples into the
/// helper, so that an installed helper has them too.
///
/// A user's own binaries and samples are left out, so that editing one rebuilds only itself.
fn embed_files() {
    let mut roots: Vec<String> = entries("src").collect();
    roots.retain(|path| !["src/bin", "src/cli", "src/main.rs"].contains(&path.as_str()));
    roots.push("src/cli/paste/stand_ins".to_string());
    for module in entries("src/problems") {
        let name: &str = module["src/problems/".len()..].trim_end_matches(".rs");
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
