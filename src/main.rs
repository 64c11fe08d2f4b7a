//! The `fewest` helper: its arguments, its help, and which subcommand runs.

mod cli;

use clap::{arg, value_parser, Arg, ArgMatches, Command};
use cli::{catalog, check, explain, paste};
use fewest::io;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

const PASTE_HELP: &str = "\
The file holds the solution, then the modules it needs, without tests. It trusts its input.

Your own file may use fewest::bfs, fewest::io and fewest::problems, and, through stand-ins:
  proconio   input! with numbers, String, char, mut, tuples, nested [T; n], [T],
             Chars, Bytes, Usize1 and Isize1, in as many calls as you like
  itertools  Itertools::join and Itertools::format

rustc checks the file (edition 2021) before it is printed, unless --keep-crates is given or
rustc is missing. What cannot be pasted gives exit status 2 and nothing on stdout.";

const CHECK_HELP: &str = "\
The command runs once per input, without a shell. The samples and the range's edges always
run. The remaining time goes half to inputs from the smallest up (by largest number, then from
left to right) and half to seeded random ones. After a failure only smaller inputs run.
make_one is checked up to 10^6.

Trailing white space, CRLF and stderr are ignored, and any fastest route is right for 13913.
Time is wall-clock time, and output is limited to 8 MiB. After each run the program and its
children are ended (on macOS those still in its process group; on Windows the program only).

Exit status: 0 passed, 1 counterexample, 2 could not run.

Example: fewest check 13913 -- python3 mine.py";

const EXPLAIN_HELP: &str = "\
Reads the problem's input from stdin, as its binary does. Wide layers, long searches and long
walks are summarised, so that the text fits 80 lines of 100 columns.

Example: echo 2 9 | fewest explain plus_or_double --svg > layers.svg";

fn command() -> Command {
    let problem: Arg = arg!(<problem> "A binary's name or a judge number, as in `fewest list`");
    let list = Command::new("list").about("List the problems");
    let paste = Command::new("paste")
        .about("Print a solution as one file that a judge compiles")
        .after_help(PASTE_HELP)
        .arg(arg!(<solution> "A binary's name, a judge number, or the path of your own .rs file"))
        .arg(arg!(--"keep-crates" "Leave proconio and itertools to the judge (AtCoder has them)"));
    let check = Command::new("check")
        .about("Find the smallest input that breaks your program")
        .after_help(CHECK_HELP)
        .arg(&problem)
        .arg(
            arg!(--seconds <N> "How long to search")
                .default_value("10")
                .value_parser(seconds),
        )
        .arg(
            arg!(--"time-limit" <SECONDS> "How long one run may take")
                .default_value("2")
                .value_parser(positive_seconds),
        )
        .arg(
            arg!(<command> ... "Your program and its arguments")
                .last(true)
                .value_parser(value_parser!(OsString)),
        );
    let explain = Command::new("explain")
        .about("Show the search or the DP behind an answer")
        .after_help(EXPLAIN_HELP)
        .arg(&problem)
        .arg(arg!(--svg "Print a figure instead of text"));
    Command::new("fewest")
        .about("Paste, check and explain solutions to \"fewest moves\" problems")
        .after_help("To solve a problem, run its own binary: cargo run --bin <problem>")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([list, paste, check, explain])
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let parsed: Option<Duration> = text
        .parse()
        .ok()
        .and_then(|s| Duration::try_from_secs_f64(s).ok());
    parsed.ok_or("expected a number of seconds, such as 2 or 0.5")
}

fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?)
        .filter(|time| !time.is_zero())
        .ok_or("expected more than 0 seconds")
}

fn run(subcommand: &str, args: &ArgMatches) -> Result<ExitCode, String> {
    let text = |id: &str| args.get_one::<String>(id).expect("it is required");
    let time = |id: &str| *args.get_one::<Duration>(id).expect("it has a default");
    match subcommand {
        "list" => io::print(catalog::list()),
        "paste" => io::print(paste::paste(
            text("solution"),
            args.get_flag("keep-crates"),
        )?),
        "check" => {
            let problem = catalog::find(text("problem"))?;
            let words: Vec<&OsString> = args.get_many("command").expect("it is required").collect();
            let program = check::Program::new(words[0], &words[1..], time("time-limit"))?;
            let report = check::check(&problem, program, time("seconds"))?;
            io::print(&report);
            return Ok(ExitCode::from(u8::from(report.failure.is_some())));
        }
        "explain" => {
            let explanation = (catalog::find(text("problem"))?.explain_stdin)();
            let render = if args.get_flag("svg") {
                explain::svg
            } else {
                explain::text
            };
            io::print(render(&explanation));
        }
        _ => unreachable!("clap knows no other subcommand"),
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let matches: ArgMatches = command().get_matches();
    let (subcommand, args) = matches.subcommand().expect("it is required");
    run(subcommand, args).unwrap_or_else(|cause| {
        let _ = writeln!(std::io::stderr(), "error: {cause}");
        ExitCode::from(2)
    })
}
