//! Asks a user's checker about an output, and trusts it only if it can tell wrong from right.

use super::difference::first_lines;
use super::lengths;
use super::solution::Options;
use super::wrong_outputs::{self, ILL_FORMED};
use crate::common::binaries::Binaries;
use crate::common::process::{self, Ending, Limits, Run, MEMORY_LIMIT_MB, TIME_LIMIT};
use crate::common::stderr::both_ends;
use std::path::Path;
use std::process::Command;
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
    let run_on = |output: &str| {
        let ran = run(
            checker,
            &format!("{name} on {sample}"),
            [input, output, answer],
            limits,
        );
        ran.map_err(|error| format!("cannot run the checker {name}: {error}"))
    };
    let run = run_on(output)?;
    let verdict = match &run.ending {
        _ if accepts(&run) && can_reject(answer, run_on)? => {
            let accepts_empty = || run_on("").map(|run| accepts(&run));
            let Some(doubt) = lengths::doubt(output.as_bytes(), answer.as_bytes(), accepts_empty)?
            else {
                quote(&name, sample, &run);
                return Ok(());
            };
            format!("the checker {name} {doubt}")
        }
        _ if accepts(&run) => format!(
            "the checker {name} rejects nothing, not even outputs that are made to be wrong\n\
             Only its exit status counts: 1 rejects, and a crash on nonsense does not. \
             The output is the second of its three files."
        ),
        _ if rejects(&run) => format!("the checker {name} rejects the output"),
        ending @ Ending::OutOfMemory(_) => format!(
            "the checker {name} is at fault: {ending}\n\
             It may be in an endless loop, as when it reads on at the end of a file."
        ),
        ending => format!(
            "the checker {name} is at fault: {ending}\nIt must exit with 0 to accept, or 1 to reject."
        ),
    };
    let said: String = first_lines(run.stdout.trim().lines().map(both_ends));
    let stderr = match run.stderr.to_string().as_str() {
        "" => String::new(),
        shown => format!("the checker's {shown}"),
    };
    Err(format!("{verdict}{said}\n{stderr}").trim_end().to_string())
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

fn accepts(run: &Run) -> bool {
    matches!(run.ending, Ending::Status(status) if status.success())
}

fn rejects(run: &Run) -> bool {
    matches!(run.ending, Ending::Status(status) if matches!(status.code(), Some(1 | 2)))
}

/// Whether the checker rejects some wrong output. A crash counts, as it may be made of assertions,
/// but not a crash on nonsense, which it may only have failed to read.
fn can_reject(answer: &str, run_on: impl Fn(&str) -> Result<Run, String>) -> Result<bool, String> {
    for output in wrong_outputs::well_formed(answer) {
        if matches!(run_on(&output)?.ending, Ending::Status(status) if !status.success()) {
            return Ok(true);
        }
    }
    for output in ILL_FORMED.into_iter().filter(|output| *output != answer) {
        if rejects(&run_on(output)?) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn run(checker: &Path, name: &str, texts: [&str; 3], limits: Limits) -> io::Result<Run> {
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
