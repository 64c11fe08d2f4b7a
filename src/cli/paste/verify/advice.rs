//! What may help with a paste that rustc rejects for want of a crate.

use crate::cli::paste::diagnostics::Error;
use crate::cli::paste::manifests::is_local_crate;
use crate::cli::paste::names::{Names, Naming, Role};
use std::path::Path;

const ON_CRATES: &str = "If the code is right, but needs more of a crate than \
    `fewest paste --help` lists, and your judge has that crate, pass --keep-crates.";

/// rustc says this of a method that std does not offer yet, and that a real crate may have.
const TOO_NEW: &str = "unstable library";

/// The names that each real crate has, and its stand-in lacks.
const LACKING: [(&str, &str); 2] = [
    (
        "proconio",
        include_str!("../stand_ins/proconio/lacking.txt"),
    ),
    (
        "itertools",
        include_str!("../stand_ins/itertools/lacking.txt"),
    ),
];

/// rustc is `missing` some crates, and the imports of others were `cut`.
pub fn on_crates(
    errors: &[Error],
    pasted: &Names,
    missing: &[String],
    cut: &[String],
    solution: &Path,
) -> Option<String> {
    let mut needed: Vec<String> = missing.to_vec();
    if needed.is_empty() && errors.iter().any(may_miss_an_import) {
        needed = cut.to_vec();
    }
    let is_of_use = !needed.is_empty()
        || errors
            .iter()
            .any(|error| may_need_more_than_a_stand_in(error, pasted));
    on_local_crates(&needed, solution).or_else(|| is_of_use.then(|| ON_CRATES.to_string()))
}

pub fn on_local_crates(needed: &[String], solution: &Path) -> Option<String> {
    let name: &String = needed.iter().find(|name| is_local_crate(solution, name))?;
    Some(format!(
        "`{name}` is a path dependency, which is not pasted. Modules of your own paste from the \
         `src` of fewest: declare them in its src/lib.rs."
    ))
}

/// An import may have brought any method or macro. Without it, one of std's may take its place.
fn may_miss_an_import(error: &Error) -> bool {
    let fits_ill = ["this method", "by this call"]
        .iter()
        .any(|words| error.text.contains(words));
    let is_absent = error.says(&["[E0599]", "error: cannot find", TOO_NEW]);
    (is_absent || fits_ill && error.says(&["[E0061]", "[E0277]", "[E0308]"]))
        && !error.offers_an_import()
}

fn may_need_more_than_a_stand_in(error: &Error, pasted: &Names) -> bool {
    let is_on_an_own_type = error.text.contains("not found for this");
    let names_what_it_lacks = error.quoted_paths().any(|path| is_lacking(path, pasted));
    error.shows_a_stand_in
        || names_what_it_lacks && !is_on_an_own_type && !error.offers_an_import()
        || error.says(&[TOO_NEW]) && pasted.has(Role::Path, "itertools")
}

fn is_lacking(path: &str, pasted: &Names) -> bool {
    LACKING.iter().any(|(owner, lacking)| {
        let is_listed = |step: &str| lacking.split_whitespace().any(|name| name == step);
        let may_be_its = path.starts_with(owner) || !path.contains("::");
        pasted.has(Role::Path, owner) && may_be_its && path.split("::").any(is_listed)
    })
}
