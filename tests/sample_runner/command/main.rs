//! `cargo samples <name>` runs the samples of one binary, and builds no other solution.
//!
//! For a test, Cargo builds every binary, and for an example none. So this program is an example,
//! which an alias in `.cargo/config.toml` runs.

mod arguments;
mod build;
#[path = "../../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod fresh_copy;
#[path = "../mod.rs"]
mod sample_runner;

use common::binaries::BINARIES;
use common::root;
use sample_runner::cases::{cases_in, Case, Kind};
use sample_runner::sample::RunJob;
use sample_runner::solution::Solution;
use std::env;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, ExitCode};

#[cfg(target_os = "linux")]
const RUN_JOB: RunJob = |job, input| Ok(fresh_copy::run(job, input));
#[cfg(not(target_os = "linux"))]
const RUN_JOB: RunJob = sample_runner::job::Job::run;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    if fresh_copy::is_this_process() {
        fresh_copy::do_the_job().unwrap_or_else(|error| give_up(error));
        return ExitCode::SUCCESS;
    }
    test_one_problem().unwrap_or_else(|error| give_up(error))
}

fn give_up(error: impl Display) -> ! {
    eprintln!("error: {error}");
    process::exit(2)
}

fn test_one_problem() -> Result<ExitCode, Box<dyn Error>> {
    let (typed, options) = arguments::parse();
    let binary: &str = BINARIES
        .meant_by(&typed)
        .map_err(|cause| format!("{cause}\nName one of them, as in: cargo samples emoticon"))?;
    let cases: Vec<Case> = chosen_cases(binary, &options.filter)?;
    let solution: Solution = build::solution(binary.into(), options)?;
    // `cargo test` starts a solution in this folder too, wherever the command was typed.
    env::set_current_dir(root())?;
    Ok(run_in_turn(&cases, &solution)?)
}

fn chosen_cases(binary: &str, filter: &str) -> Result<Vec<Case>, String> {
    let mut cases: Vec<Case> = cases_in(&root().join("samples").join(binary));
    if cases.iter().all(Case::is_ignored) {
        return Err(format!(
            "{binary} has no samples\n\
             Put an input in samples/{binary}/a.in, and its answer in samples/{binary}/a.out."
        ));
    }
    cases.retain(|case| is_chosen(case, filter));
    if cases.iter().all(Case::is_ignored) {
        return Err(format!(
            "no sample in samples/{binary} has {filter:?} in its name\n\
             Leave that out to run them all."
        ));
    }
    Ok(cases)
}

/// The folder counts only for a filter that is a path. Or else `1` would choose all of `2178/`.
fn is_chosen(case: &Case, filter: &str) -> bool {
    match filter.contains('/') {
        true => format!("./samples/{}", case.name).contains(filter),
        false => case.name[case.binary.len()..].contains(filter),
    }
}

/// One sample runs at a time, so that none slows another down.
fn run_in_turn(cases: &[Case], solution: &Solution) -> io::Result<ExitCode> {
    let mut stdout = io::stdout();
    let (mut passed, mut failed) = (0, 0);
    for Case { name, kind, .. } in cases {
        let (verdict, cost) = match kind {
            Kind::Sample(sample) => {
                let outcome = sample.run_by(RUN_JOB, solution);
                let seconds: f64 = outcome.time.as_secs_f64();
                let memory: String = match outcome.peak_mb {
                    Some(mb) => format!(", {mb} MB"),
                    None => String::new(),
                };
                (outcome.verdict, format!(" in {seconds:.3}s{memory}"))
            }
            Kind::Broken(reason) => (Err(reason.clone()), String::new()),
            Kind::Ignored(reason) => {
                writeln!(stdout, "{name} ... ignored ({reason})")?;
                continue;
            }
        };
        match verdict {
            Ok(()) => {
                passed += 1;
                writeln!(stdout, "{name} ... ok{cost}")?;
            }
            Err(report) => {
                failed += 1;
                writeln!(stdout, "{name} ... FAILED{cost}\n{report}\n")?;
            }
        }
    }
    writeln!(stdout, "{passed} passed; {failed} failed")?;
    Ok(ExitCode::from(u8::from(failed > 0)))
}
