//! Which crates rustc misses, going by its errors.

use crate::cli::paste::code::Code;
use crate::cli::paste::diagnostics::Error;
use crate::cli::paste::tokens;
use itertools::Itertools;

/// An import or a path that leads nowhere, and a crate that is absent.
const CODES: [&str; 3] = ["[E0432]", "[E0433]", "[E0463]"];
/// If rustc misses one of these, a judge's crates do not help.
const NO_CRATES: [&str; 8] = [
    "alloc", "core", "crate", "fewest", "self", "std", "super", "test",
];

pub fn crates(errors: &[Error], pasted: &Code) -> Vec<String> {
    // In the library, such a name is known in one module only, once that is pasted.
    let renamed: Vec<String> = tokens::scan(tokens::lex(pasted.text()), |place| {
        matches!(place.before, ["crate", _, "as"]).then(|| place.word.to_string())
    });
    let may_be_a_crate = |name: &&str| {
        !name.contains("::")
            && !name.starts_with(char::is_uppercase)
            && !NO_CRATES.contains(name)
            && !renamed.iter().any(|new_name| new_name == name)
    };
    let on_first_steps = errors.iter().filter(|error| is_on_a_first_step(error));
    let names = on_first_steps
        .flat_map(Error::quoted_paths)
        .filter(may_be_a_crate);
    names.unique().map(String::from).collect()
}

fn is_on_a_first_step(error: &Error) -> bool {
    let is_within = error.says(&["` in `", "in the crate root"])
        && !error.text.contains("list of imported crates");
    // rustc words a missing crate and a forgotten `use` alike, but offers to mend only the second.
    // For an import, though, it offers any namesake, such as `std::num`.
    let lacks_a_use = error.offers_an_import() && !error.says(&["[E0432]"]);
    error.says(&CODES) && !is_within && !lacks_a_use
}
