//! A test for each `samples/<binary>/<name>.in`, which it pipes through the real binary.

mod common;

use common::samples::{cases, Case};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

fn main() -> ExitCode {
    let trial = |(binary, mut name, case): (String, String, Case)| {
        let is_other_file = matches!(case, Case::OtherFile);
        if is_other_file {
            name += " (a sample is samples/<binary>/<name>.in with <name>.out)";
        }
        let test = move || Ok(case.run(&binary, &common::binary(&binary))?);
        Trial::test(name, test).with_ignored_flag(is_other_file)
    };
    let trials = cases(common::root()).into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
