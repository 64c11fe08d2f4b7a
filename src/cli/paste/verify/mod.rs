//! Has rustc check a paste, and says what may help if it rejects it.

mod advice;

use super::code::Code;
use super::rustc::{self, Outcome};
use super::warning::warn;
use itertools::Itertools;

pub fn check(pasted: &Code, edition: &str, lacks_an_import: bool) -> Result<(), String> {
    match rustc::compile(pasted, edition)? {
        Outcome::Accepted => {}
        Outcome::NoRustc => warn("no rustc found, so the paste is unchecked"),
        Outcome::Rejected(errors) => {
            let advice: Option<String> = advice::on(&errors, pasted, edition, lacks_an_import);
            let mut parts = errors.into_iter().map(|error| error.text).chain(advice);
            return Err(format!("rustc rejects it:\n{}", parts.join("\n\n")));
        }
    }
    Ok(())
}
