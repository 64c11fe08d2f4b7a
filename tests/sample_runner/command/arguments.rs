//! The arguments of `cargo samples`, and its help.

use crate::common::process::{MEMORY_LIMIT_MB, TIME_LIMIT};
use crate::sample_runner::solution::Options;
use clap::{arg, ArgAction, Command};
use itertools::Itertools;

#[path = "../../../src/cli/seconds.rs"]
mod seconds;

fn help() -> String {
    format!("\
A sample is a file samples/<name>/*.in with the .out of the same name. Only this binary and its
checker, <name>_checker, are built, so other solutions need not compile. A sample's time and memory
are those of the solution alone.

Memory is the most RAM that the solution held at once, rounded up to MB of 1024 × 1024 bytes. A
solution that stays above the limit is stopped early. A checker may hold {MEMORY_LIMIT_MB} MB, or the limit if
that is more.

Exit status: 0 if all passed, and 1 if a sample failed. Any other means that the samples could not
be run.

Example: cargo samples emoticon --release --time-limit 0.5 --memory-limit 128")
}

/// The binary's name or source, and the options. On a mistake or `--help`, this ends the process.
pub fn parse() -> (String, Options) {
    let time_limit_help = format!(
        "How long one sample may take [default: {}]",
        TIME_LIMIT.as_secs()
    );
    let memory_limit_help =
        format!("How much memory one sample may hold [default: {MEMORY_LIMIT_MB}]");
    let args = Command::new("cargo samples")
        .bin_name("cargo samples")
        .about("Run the samples of one solution")
        .after_help(help())
        .args([
            arg!(<name> "A binary's name, such as maze, or its source, such as src/bin/maze.rs"),
            arg!([filter] "Run only the samples whose names hold this, such as bend"),
            arg!(-r --release "Optimise the solution, as a judge does"),
            arg!(--"time-limit" <SECONDS>)
                .help(time_limit_help)
                .value_parser(seconds::positive_seconds),
            arg!(--"memory-limit" <MB>)
                .help(memory_limit_help)
                .value_parser(megabytes),
            arg!(-F --features <FEATURES> "Turn on these features of the package")
                .action(ArgAction::Append),
        ])
        .get_matches();
    let features = args.get_many::<String>("features");
    let filter: Option<&String> = args.get_one("filter");
    let options = Options {
        // A sample's name has slashes on Windows too.
        filter: filter.map_or(String::new(), |text| text.replace('\\', "/")),
        is_release: args.get_flag("release"),
        features: features.unwrap_or_default().join(","),
        time_limit: *args.get_one("time-limit").unwrap_or(&TIME_LIMIT),
        memory_limit_mb: *args.get_one("memory-limit").unwrap_or(&MEMORY_LIMIT_MB),
    };
    let name: &String = args.get_one("name").expect("clap requires it");
    (name.clone(), options)
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    let number: Option<u64> = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("expected a whole number above 0, such as 128")
}
