//! Asks a user's checker about an output, and trusts it only if it can tell wrong from right.

use super::difference::{first_lines, side_by_side_as};
use super::lengths;
use super::solution::Options;
use super::trials::{Accepted, Response, Trials, REJECTS_NOTHING};
use crate::common::binaries::Binaries;
use crate::common::process::{self, Ending, Limits, Run, MEMORY_LIMIT_MB, TIME_LIMIT};
use crate::common::stderr::both_ends;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

/// The checker of the binary `maze` is the binary `maze_checker`.
pub const SUFFIX: &str = "_checker";
const MAX_PRINTED_BYTES: usize = 1 << 20;
/// How much of a checker's stdout, and of its stderr, is shown for a sample that passes.
const QUOTED_LINES: usize = 3;

/// The name of the checker of `binary`, if that is one of the `binaries`.
pub fn of(binary: &str, binaries: &Binaries) -> Option<String> {
    Some(format!("{binary}{SUFFIX}")).filter(|name| binaries.has(name))
}

/// A judge's limits do not bind a checker, so the `options` can only give it more memory.
pub fn limits(options: &Options) -> Limits {
    Limits {
        time: TIME_LIMIT,
        memory_mb: options.memory_limit_mb.max(MEMORY_LIMIT_MB),
        stdout_bytes: MAX_PRINTED_BYTES,
    }
}

/// `texts` are the input, the output and the answer of the `sample` with this name.
pub fn ask(checker: &Path, sample: &str, texts: [&str; 3], limits: Limits) -> Result<(), String> {
    let name = checker.file_stem().unwrap().to_string_lossy();
    let [input, output, answer] = texts;
    let run_on = |output: &str, name_if_slow: Option<&str>, limits: Limits| {
        let ran = run(checker, name_if_slow, [input, output, answer], limits);
        ran.map_err(|error| format!("cannot run the checker {name}: {error}"))
    };
    let run: Run = run_on(output, Some(&format!("{name} on {sample}")), limits)?;
    let objection: String = match (response(&run), &run.ending) {
        (Response::Accepts, _) => {
            let ask = |wrong: &str, time: Duration| {
                let time: Duration = time.min(limits.time);
                run_on(wrong, None, Limits { time, ..limits }).map(|run| response(&run))
            };
            let (output, answer) = (output.as_bytes(), answer.as_bytes());
            let real = Accepted {
                output,
                answer,
                time: run.time,
                ask: &ask,
            };
            let Some(doubt) = doubt(&real, sample)? else {
                if let Some(remark) = lengths::remark(output, answer) {
                    process::tell_the_user(format!("note: on {sample}, {name} {remark}."));
                }
                quote(&name, sample, &run);
                return Ok(());
            };
            doubt
        }
        (Response::Rejects, _) => "rejects the output".into(),
        (_, ending @ Ending::OutOfMemory(_)) => format!(
            "is at fault: {ending}\n\
             It may be in an endless loop, as when it reads on at the end of a file."
        ),
        (_, ending) => {
            format!("is at fault: {ending}\nIt must exit with 0 to accept, or 1 to reject.")
        }
    };
    let said: String = first_lines(run.stdout.trim().lines().map(both_ends));
    let stderr = match run.stderr.to_string().as_str() {
        "" => String::new(),
        shown => format!("the checker's {shown}"),
    };
    let report: String = format!("the checker {name} {objection}{said}\n{stderr}");
    Err(report.trim_end().to_string())
}

/// Why the checker is not trusted, in words that follow its name. If it is trusted though it
/// rejects only nonsense, the user is warned. Each `sample` is judged alone.
fn doubt(real: &Accepted<String>, sample: &str) -> Result<Option<String>, String> {
    let mut trials = Trials::default();
    let accepted_wrong_output: Option<String> = trials.offer_wrong_outputs(real)?;
    if !trials.has_rejected {
        return Ok(Some(REJECTS_NOTHING.into()));
    }
    if let Some(doubt) = trials.doubt_on_length(real)? {
        return Ok(Some(doubt));
    }
    let show = |wrong: String| {
        let answer = String::from_utf8_lossy(real.answer);
        format!("\n{}", side_by_side_as("accepted", &answer, &wrong)).replace('\n', "\n      ")
    };
    if let Some(warning) = trials.warning(accepted_wrong_output.map(show).as_deref()) {
        process::tell_the_user(format!("{sample}: {warning}"));
    }
    Ok(None)
}

/// A checker that prints `WA` and exits with 0 cannot be told from a sound one, so the user must
/// hear what it printed.
fn quote(checker: &str, sample: &str, run: &Run) {
    let printed: [&str; 2] = [&run.stdout, &run.stderr.beginning()];
    let lines = printed
        .iter()
        .flat_map(|text| text.trim().lines().take(QUOTED_LINES));
    let said: String = lines
        .map(|line| "\n      ".to_string() + &both_ends(line))
        .collect();
    if !said.is_empty() {
        process::tell_the_user(format!(
            "note: {sample} passes on the word of {checker}, and only its exit status counts: \
             0 accepts. It first printed:{said}"
        ));
    }
}

fn response(run: &Run) -> Response {
    Response::of(match run.ending {
        Ending::Status(status) => Some(status),
        _ => None,
    })
}

fn run(checker: &Path, name: Option<&str>, texts: [&str; 3], limits: Limits) -> io::Result<Run> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(checker);
    for (file, text) in ["input", "output", "answer"].into_iter().zip(texts) {
        let file = folder.path().join(file);
        fs::write(&file, text)?;
        command.arg(file);
    }
    let child = process::start(&mut command, b"")?;
    Ok(process::watch(child, name, "", limits))
}
