//! A test for each `samples/<binary>/<name>.in`, which it pipes through the binary that Cargo
//! calls by that folder's name.

mod common;
mod sample_runner;

use common::binaries::BINARIES;
use libtest_mimic::{Arguments, Trial};
use sample_runner::cases::{cases, Case, Kind};
use sample_runner::rerun;
use std::process::ExitCode;

fn main() -> ExitCode {
    let trial = |case: Case| {
        let (name, is_ignored) = match &case.kind {
            Kind::Ignored(reason) => (format!("{} ({reason})", case.name), true),
            _ => (case.name.clone(), false),
        };
        let again: String = rerun::command(&name);
        let with_way_on = move |report: String| format!("{report}\nrun it again: {again}").into();
        let test = move || case.test(&BINARIES).map_err(with_way_on);
        Trial::test(name, test).with_ignored_flag(is_ignored)
    };
    let trials = cases(common::root(), &BINARIES)
        .into_iter()
        .map(trial)
        .collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
