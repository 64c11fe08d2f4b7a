//! `fewest paste` against rustc, on random libraries whose modules import and glob one another.
//!
//! Each has two types of one name and a `Drop` for one of them. A paste that loses it still
//! compiles, so only a run can tell.

use crate::common::files::write;
use crate::common::{fewest_in, finish};
use crate::paste_probes::project;
use crate::pasting::{save, Built, Compiler};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;

/// Each name in its one line ends with its number. So many can share a file, and none keeps a part
/// of another in the paste.
struct Case {
    number: usize,
    line: String,
}

/// Its first two modules have the types, and the others pass them on.
fn random_case(number: usize, rng: &mut Rng) -> Case {
    let count = rng.usize(3..=5);
    let mut modules = Vec::new();
    for module in 0..count {
        let mut others = (0..count).filter(|&other| other != module).collect_vec();
        rng.shuffle(&mut others);
        let glob = |other: &usize| format!("pub use crate::m{other}_{number}::*;");
        let mut items = others[..2].iter().map(glob).collect_vec();
        if module < 2 {
            items[0] = format!("pub struct T{number};");
            // A glob here tends to keep the other type in the paste, and any `Drop` with it.
            items.truncate(if rng.u8(..4) == 0 { 2 } else { 1 });
        } else if rng.bool() {
            // An import hides the glob beside it. From a later module, it often closes a circle.
            let other = others[1..].iter().max().unwrap();
            items[0] = format!("pub use crate::m{other}_{number}::T{number};");
        }
        rng.shuffle(&mut items);
        let items = items.join(" ");
        modules.push(format!("pub mod m{module}_{number} {{ {items} }}"));
    }
    modules.push(format!(
        "mod d{number} {{ impl Drop for crate::m{}_{number}::T{number} {{ \
         fn drop(&mut self) {{ println!(\"{number}\") }} }} }}",
        rng.usize(2..count)
    ));
    rng.shuffle(&mut modules);
    let line = modules.join(" ");
    Case { number, line }
}

fn library(cases: &[Case]) -> String {
    cases.iter().map(|case| &case.line).join("\n")
}

/// Those that rustc takes. An early error hides the later ones, so it is asked until none is left.
fn valid(mut cases: Vec<Case>) -> Vec<Case> {
    loop {
        let (folder, _) = save(library(&cases));
        let mut rustc = assert_cmd::Command::new("rustc");
        rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata"]);
        rustc.args(["--error-format=short", "-Dambiguous-glob-imports"]);
        let ran = finish(rustc.arg("mine.rs").current_dir(&folder));
        if ran.status == Some(0) {
            return cases;
        }
        let errors = ran.stderr.lines().filter(|line| line.contains(": error"));
        let lines = errors.filter_map(|error| error.split(':').nth(1)?.parse().ok());
        let lines: HashSet<usize> = lines.collect();
        assert!(!lines.is_empty(), "{}", ran.stderr);
        let numbered = cases.into_iter().zip(1..);
        let kept = numbered.filter(|(_, line)| !lines.contains(line));
        cases = kept.map(|(case, _)| case).collect();
    }
}

/// The numbers of the cases whose `Drop` runs.
fn dropped(program: &str) -> HashSet<usize> {
    let program = format!("#![allow(warnings)]\n{program}");
    let printed = Built::new(program, &Compiler::quick()).run("").stdout;
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_circle_of_exports_never_costs_a_drop() {
    let mut rng = Rng::with_seed(1);
    let cases = valid((0..1000).map(|i| random_case(i, &mut rng)).collect());
    assert!(cases.len() >= 300, "{}", cases.len());
    let library = library(&cases);
    let project = project(&library);
    let mut drops = 0;
    for module in 0..2 {
        let make = |Case { number, .. }: &Case| format!("fewest::m{module}_{number}::T{number};");
        let main = format!("fn main() {{ {} }}", cases.iter().map(make).join("\n"));
        write(&project, "mine.rs", &main);
        let ran = fewest_in(&project, &["paste", "mine.rs"]);
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));

        let by_paste = dropped(&ran.stdout);
        let by_rustc = dropped(&format!("use crate as fewest;\n{library}\n{main}"));
        let differs =
            |case: &&Case| by_paste.contains(&case.number) != by_rustc.contains(&case.number);
        let wrong = cases.iter().filter(differs).map(|case| &case.line);
        assert_eq!(wrong.collect_vec(), [""; 0]);
        drops += by_rustc.len();
    }
    assert_eq!(drops, cases.len());
}
