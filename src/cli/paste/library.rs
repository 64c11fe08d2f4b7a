//! The modules that a paste can hold, and how they are laid out after the solution.

use super::items::prepare;
use super::paths::{link, Linked};
use include_dir::{include_dir, Dir};
use itertools::Itertools;
use std::collections::BTreeSet;

/// The very sources that the binaries are built from, so an installed helper has them too.
static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

pub fn binary_source(binary: &str) -> &'static str {
    source(&format!("bin/{binary}.rs")).expect("each problem has a binary")
}

fn source(path: &str) -> Option<&'static str> {
    SOURCES.get_file(path)?.contents_utf8()
}

/// The module called `name`, if there is one, with the module that it goes into.
fn find(name: &str, inlined: &[&str]) -> Option<(Parent, Code)> {
    let stand_in = || source(&format!("cli/paste/stand_ins/{name}.rs")).map(Code::StandIn);
    match name {
        "lib" | "main" | "mod" => None,
        "proconio" | "itertools" => Some((
            Parent::Root,
            stand_in().filter(|_| inlined.contains(&name))?,
        )),
        "io" => Some((Parent::Fewest, stand_in()?)),
        _ => match source(&format!("problems/{name}.rs")) {
            Some(problem) => Some((Parent::Problems, Code::Library(problem))),
            None => Some((
                Parent::Fewest,
                Code::Library(source(&format!("{name}.rs"))?),
            )),
        },
    }
}

enum Code {
    Library(&'static str),
    /// Written for its place in the paste, and needs only std.
    StandIn(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
enum Parent {
    Problems,
    Fewest,
    Root,
}

/// `solution`, then each module that it needs, directly or through another.
pub fn bundle(solution: &str, inlined: &[&str]) -> Result<String, String> {
    let solution: Linked = link(&prepare(solution, inlined)?, inlined, false)?;
    let mut modules: Vec<(Parent, String)> = Vec::new();
    let mut done: BTreeSet<String> = BTreeSet::new();
    let mut needs: BTreeSet<String> = solution.needs;
    while let Some(name) = needs.pop_first() {
        let Some((parent, code)) = find(&name, inlined).filter(|_| done.insert(name.clone()))
        else {
            continue;
        };
        let text: String = match code {
            Code::StandIn(source) => prepare(source, inlined)?,
            Code::Library(source) => {
                let linked: Linked =
                    link(&without_example(&prepare(source, inlined)?), inlined, true)?;
                needs.extend(linked.needs);
                linked.text
            }
        };
        modules.push((parent, module(&name, &text)));
    }

    let within = |parent: Parent| {
        modules
            .iter()
            .filter(move |m| m.0 == parent)
            .map(|m| m.1.clone())
    };
    let problems = group("problems", within(Parent::Problems));
    let fewest = group("fewest", problems.into_iter().chain(within(Parent::Fewest)));
    let crates = fewest.into_iter().chain(within(Parent::Root));
    let crates = crates.map(|text| format!("#[allow(unused)]\n{text}"));
    Ok([solution.text].into_iter().chain(crates).join("\n\n"))
}

/// Not indented, which would change a string that spans lines.
fn module(name: &str, body: &str) -> String {
    format!("pub mod {name} {{\n{body}\n}} // {name}")
}

fn group(name: &str, mut modules: impl Iterator<Item = String>) -> Option<String> {
    let body: String = modules.join("\n\n");
    (!body.is_empty()).then(|| module(name, &body))
}

/// Drops the `# Example` that ends a module's opening comment: it is a test.
fn without_example(source: &str) -> String {
    let (comment, code) = source.split_once("\n\n").unwrap_or(("", source));
    match comment.split_once("\n//!\n//! # Example") {
        Some((kept, _)) => format!("{kept}\n\n{code}"),
        None => source.to_string(),
    }
}
