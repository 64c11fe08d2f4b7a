//! Which imports from other crates may be of a trait, and so matter though no code names them.

use crate::cli::paste::crates::CRATES;

const STD: [&str; 3] = ["alloc", "core", "std"];
/// The modules of std whose traits have methods, and are not in every prelude.
const STD_WITH_TRAITS: &str =
    "alloc any ascii borrow convert error fmt future hash io iter net ops os process slice str task";
const STAND_IN_TRAITS: [&str; 3] = ["Itertools", "Readable", "Source"];

/// Whether `path` may lead to a trait. An import from a crate that the judge lacks could only break
/// the paste, so it does not count.
pub fn may_be_a_trait(path: &[String], judge_has_crates: bool) -> bool {
    let has_traits = |module: &str| STD_WITH_TRAITS.split(' ').any(|known| known == module);
    let steps: Vec<&str> = path.iter().map(String::as_str).collect();
    match steps[..] {
        [.., last] if !last.starts_with(char::is_uppercase) => false,
        [first, module, ..] if STD.contains(&first) => has_traits(module),
        [first, .., last] if CRATES.contains(&first) => {
            judge_has_crates || STAND_IN_TRAITS.contains(&last)
        }
        // As after `use std::*;`.
        [first, _, ..] => judge_has_crates || has_traits(first),
        // It came through a glob.
        _ => true,
    }
}
