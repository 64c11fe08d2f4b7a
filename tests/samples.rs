//! A test for each `samples/<binary>/<name>.in`, which it pipes through the binary that Cargo
//! calls by that folder's name.

mod sample_runner;

use libtest_mimic::{Arguments, Trial};
use sample_runner::binaries::BINARIES;
use sample_runner::cases::{cases, Case};
use std::process::ExitCode;

fn main() -> ExitCode {
    let trial = |(binary, mut name, case): (String, String, Case)| {
        let is_ignored = matches!(case, Case::Ignored(_));
        if let Case::Ignored(reason) = &case {
            name += &format!(" ({reason})");
        }
        let test = move || Ok(case.test(&binary, &BINARIES)?);
        Trial::test(name, test).with_ignored_flag(is_ignored)
    };
    let trials = cases(sample_runner::root(), &BINARIES)
        .into_iter()
        .map(trial)
        .collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
