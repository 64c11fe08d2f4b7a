//! A test for each `samples/<binary>/<name>.in`, which it pipes through the binary that Cargo
//! calls by that folder's name.

mod sample_runner;

use libtest_mimic::{Arguments, Trial};
use sample_runner::binaries::BINARIES;
use sample_runner::cases::{cases, Case};
use sample_runner::rerun;
use std::process::ExitCode;

fn main() -> ExitCode {
    let trial = |(binary, mut name, case): (String, String, Case)| {
        let is_ignored = matches!(case, Case::Ignored(_));
        if let Case::Ignored(reason) = &case {
            name += &format!(" ({reason})");
        }
        let again: String = rerun::command(&name);
        let with_way_on = move |report: String| format!("{report}\nrun it again: {again}").into();
        let test = move || case.test(&binary, &BINARIES).map_err(with_way_on);
        Trial::test(name, test).with_ignored_flag(is_ignored)
    };
    let trials = cases(sample_runner::root(), &BINARIES)
        .into_iter()
        .map(trial)
        .collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
