//! The arguments of `cargo samples`, and its help.

use crate::common::process::TIME_LIMIT;
use crate::sample_runner::solution::Options;
use clap::{arg, ArgAction, Command};
use itertools::Itertools;

#[path = "../../../src/cli/seconds.rs"]
mod seconds;

const HELP: &str = "\
A sample is a file samples/<name>/*.in with the .out of the same name. Only this binary and its
checker, <name>_checker, are built, so other solutions need not compile. A sample's time is that of
the solution alone.

Exit status: 0 if all passed, and 1 if a sample failed. Any other means that none could run.

Example: cargo samples emoticon --release --time-limit 0.5";

/// The binary's name, and the options. On a mistake or `--help`, this ends the process.
pub fn parse() -> (String, Options) {
    let time_limit_help = format!(
        "How long one sample may take [default: {}]",
        TIME_LIMIT.as_secs()
    );
    let args = Command::new("cargo samples")
        .bin_name("cargo samples")
        .about("Run the samples of one solution")
        .after_help(HELP)
        .args([
            arg!(<name> "maze for src/bin/maze.rs, or a name that [[bin]] gives in Cargo.toml"),
            arg!(-r --release "Optimise the solution, as a judge does"),
            arg!(--"time-limit" <SECONDS>)
                .help(time_limit_help)
                .value_parser(seconds::positive_seconds),
            arg!(-F --features <FEATURES> "Turn on these features of the package")
                .action(ArgAction::Append),
        ])
        .get_matches();
    let features = args.get_many::<String>("features");
    let options = Options {
        is_release: args.get_flag("release"),
        features: features.unwrap_or_default().join(","),
        time_limit: *args.get_one("time-limit").unwrap_or(&TIME_LIMIT),
    };
    let name: &String = args.get_one("name").expect("clap requires it");
    (name.clone(), options)
}
