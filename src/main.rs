//! The `fewest` helper: which subcommand runs, and where its result goes.

mod cli;

use clap::ArgMatches;
use cli::check::{self, Checker, Family, Inputs, Judge, Numbers, Program, Reference, Task};
use cli::output::{self, Format};
use cli::{arguments, catalog, explain, paste};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

fn main() -> ExitCode {
    // If our parent ignores SIGCHLD, we inherit that and could not wait for any program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGCHLD, std::sync::Arc::default());
    let matches: ArgMatches = arguments::command().get_matches();
    let status: Result<ExitCode, String> = match matches.subcommand().expect("it is required") {
        ("list", _) => deliver(catalog::list(), Format::Text, None),
        ("paste", args) => run_paste(args),
        ("check", args) => run_check(args),
        ("explain", args) => run_explain(args),
        _ => unreachable!("clap knows no other subcommand"),
    };
    status.unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "error: {cause}");
        ExitCode::from(2)
    })
}

fn run_paste(args: &ArgMatches) -> Result<ExitCode, String> {
    let name: &str = text(args, "solution");
    let built_in = catalog::find(name).map(catalog::Problem::solution);
    let source = paste::Source::find(name, built_in, args.get_flag("textbook"))?;
    let file: Option<&PathBuf> = args.get_one("output");
    if let Some(file) = file.filter(|file| source.is_in(file)) {
        let file = file.display();
        return Err(format!(
            "-o {file} would overwrite the solution; name another file"
        ));
    }
    let pasted: String =
        paste::paste(&source, args.get_flag("keep-crates"), text(args, "edition"))?;
    deliver(pasted, Format::Rust, file)
}

fn run_explain(args: &ArgMatches) -> Result<ExitCode, String> {
    let problem = catalog::find(text(args, "problem"))?;
    let explanation = (problem.explain_stdin)(args.get_flag("textbook"))?;
    let file: Option<&PathBuf> = args.get_one("output");
    match args.get_flag("svg") {
        true => deliver(explain::svg(&explanation), Format::Svg, file),
        false => deliver(explain::text(&explanation), Format::Text, file),
    }
}

fn run_check(args: &ArgMatches) -> Result<ExitCode, String> {
    arguments::require_one_reference(args)?;
    let time = |id: &str| *args.get_one::<Duration>(id).expect("it has a default");
    let family = Family::new().map_err(|error| format!("cannot watch for Ctrl-C: {error}"))?;
    let family: Rc<Family> = Rc::new(family);
    let program = |words: Vec<OsString>| Program::new(words, time("time-limit"), family.clone());
    let option = |id: &str| args.get_one(id).cloned().map(program);
    let point_to_against = |unknown: String| unknown + "\nFor any other, see --against in --help.";
    let task: Task = match args.get_one::<String>("problem") {
        Some(name) => catalog::find(name).map_err(point_to_against)?.task(),
        None => Task {
            inputs: match args.get_one::<Numbers>("numbers") {
                Some(numbers) => Inputs::Numbers(numbers.clone()),
                None => Inputs::Generator(option("generator").expect("one is required")),
            },
            reference: Reference::Program(option("against").expect("it is required here")),
            judge: match option("checker") {
                Some(checker) => Judge::Checker(Checker::new(checker)),
                None => Judge::Function(check::same_words),
            },
        },
    };
    let words = args.get_many("command").expect("it is required").cloned();
    let suspect: Program = program(words.collect());
    let report: check::Report = check::check(task, suspect, time("seconds"))?;
    // Not `fewest::io::print`, whose exit statuses would pass for verdicts.
    match writeln!(io::stdout(), "{}", report.text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(ExitCode::from(u8::from(report.has_failure))),
    }
}

fn text<'a>(args: &'a ArgMatches, id: &str) -> &'a str {
    args.get_one::<String>(id)
        .expect("it is required or has a default")
}

/// Writes `text` and a line break to `file`, or else to stdout.
fn deliver(text: String, format: Format, file: Option<&PathBuf>) -> Result<ExitCode, String> {
    match file {
        Some(file) => output::save(&text, format, file)?,
        None => fewest::io::print(text),
    }
    Ok(ExitCode::SUCCESS)
}
