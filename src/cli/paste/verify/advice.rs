//! Which flag may help with a paste that rustc rejects.

use crate::cli::paste::code::Code;
use crate::cli::paste::crates::CRATES;
use crate::cli::paste::diagnostics::Error;
use crate::cli::paste::names::{Names, Naming, Role};
use crate::cli::paste::rustc::{self, Outcome, EDITIONS};

const ON_CRATES: &str = "If the code is right, but needs more of a crate than \
    `fewest paste --help` lists, and your judge has that crate, pass --keep-crates.";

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

/// If the paste `lacks_an_import` from another crate, that may have brought any method or macro.
pub fn on(errors: &[Error], pasted: &Code, edition: &str, lacks_an_import: bool) -> Option<String> {
    let accepts = |other: &&str| rustc::compile(pasted, other) == Ok(Outcome::Accepted);
    let mut others = EDITIONS.into_iter().filter(|other| *other != edition);
    if let Some(other) = others.find(accepts) {
        return Some(format!(
            "If the judge has Rust {other}, pass --edition {other}."
        ));
    }
    let names = Names::of(pasted.text());
    let is_of_use = errors.iter().any(|error| {
        error.shows_a_stand_in || may_miss_a_crate(&error.text, &names, lacks_an_import)
    });
    is_of_use.then(|| ON_CRATES.to_string())
}

fn may_miss_a_crate(error: &str, pasted: &Names, lacks_an_import: bool) -> bool {
    // rustc words a missing crate and a forgotten `use` alike, but offers to mend only the second.
    if error.contains("consider importing") {
        return false;
    }
    let heading: &str = error.lines().next().unwrap_or_default();
    let says = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    let is_on_an_own_type = error.contains("not found for this");
    // A crate's method wins over one that std does not offer yet.
    let is_too_new = says(&["unstable library"]);

    says(&["[E0432]", "[E0433]", "[E0463]"])
        && !says(&["` in `", "in the crate root"])
        && quoted_paths(heading).any(may_start_at_a_crate)
        || !is_on_an_own_type && quoted_paths(heading).any(|path| is_lacking(path, pasted))
        || lacks_an_import && (is_too_new || says(&["[E0599]", "error: cannot find"]))
        || is_too_new && pasted.has(Role::Path, "itertools")
}

fn quoted_paths(heading: &str) -> impl Iterator<Item = &str> {
    heading.split('`').skip(1).step_by(2)
}

fn is_lacking(path: &str, pasted: &Names) -> bool {
    LACKING.iter().any(|(owner, lacking)| {
        let is_listed = |step: &str| lacking.split_whitespace().any(|name| name == step);
        let may_be_its = path.starts_with(owner) || !path.contains("::");
        pasted.has(Role::Path, owner) && may_be_its && path.split("::").any(is_listed)
    })
}

/// At one that is not in the paste.
fn may_start_at_a_crate(path: &str) -> bool {
    let first: &str = path.split("::").next().unwrap_or(path);
    let is_at_hand = ["crate", "self", "std", "super"].contains(&first) || CRATES.contains(&first);
    !is_at_hand && !first.starts_with(char::is_uppercase)
}
