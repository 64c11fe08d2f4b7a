//! What `-o` may replace: anything but the solution being pasted and the rest of a user's work.

use super::binaries::{in_src_bin, known_to_cargo};
use super::checkout;
use super::crates::CRATES;
use std::fs;
use std::path::{Path, PathBuf};

/// Where a checkout holds a user's work.
const WORK: [&str; 3] = ["Cargo.toml", "src", "samples"];
const MARK: &str = "// Made by `fewest paste`, which may replace this file.";

/// Refuses a `file` that is the `solution`, or that is work and no earlier paste. The user's own
/// binaries with the problem's `names` are work wherever they lie.
pub fn guard(file: &Path, solution: Option<&Path>, names: &[String]) -> Result<(), String> {
    let target: PathBuf = file.canonicalize().unwrap_or(file.into());
    let places = [file, &target, ".".as_ref()].into_iter().chain(solution);
    let checkouts = places.filter_map(checkout::around);
    let in_checkouts = checkouts.flat_map(|checkout| WORK.map(|part| checkout.join(part)));
    let sources_of = |name: &String| [known_to_cargo(name).ok().flatten(), in_src_bin(name)];
    let mut work = in_checkouts.chain(names.iter().flat_map(sources_of).flatten());

    let is_earlier_paste = || fs::read_to_string(file).is_ok_and(|text| is_a_paste(&text));
    let name = file.display();
    if file.is_file() && solution.is_some_and(|solution| holds(solution, file)) {
        Err(format!(
            "-o {name} would overwrite the solution; name another file"
        ))
    } else if file.is_file() && !is_earlier_paste() && work.any(|path| holds(&path, file)) {
        Err(format!(
            "-o {name} would overwrite a file of your project; delete it first if you mean that"
        ))
    } else {
        Ok(())
    }
}

/// Whether `file` is `path` or lies below it, under whatever name a link gives it.
fn holds(path: &Path, file: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds(&entry.path(), file)),
        Err(_) => path.is_file() && same_file::is_same_file(path, file).unwrap_or(false),
    }
}

/// A paste without modules looks like any solution. Where `guard` would spare it, it gets a mark.
pub fn recognisable(pasted: String, file: &Path) -> String {
    let file: PathBuf = std::path::absolute(file).unwrap_or_default();
    let is_work = |checkout: PathBuf| {
        WORK.iter()
            .any(|part| file.starts_with(checkout.join(part)))
    };
    if checkout::around(&file).is_some_and(is_work) && !is_a_paste(&pasted) {
        return format!("{pasted}\n\n{MARK}");
    }
    pasted
}

fn is_a_paste(text: &str) -> bool {
    let text: String = text.replace("\r\n", "\n");
    let ends_with_module = |name: &&str| {
        let opening: String = format!("#[allow(unused)]\npub mod {name} {{\n");
        text.contains(&opening) && text.trim_end().ends_with(&format!("}} // {name}"))
    };
    text.trim_end().ends_with(MARK) || CRATES.iter().any(ends_with_module)
}
