//! What `check` found, and how it says so.

use super::inputs::Input;
use super::program::{Program, Run, Stop};
use itertools::Itertools;
use std::fmt;

const SHOWN_LINES: usize = 6;
const SHOWN_INPUT_LINES: usize = 40;
/// Enough for a message above a short stack trace.
const SHOWN_STDERR_LINES: usize = 24;
/// At each end of a long line. An error message needs more, as it often begins with a long path.
const KEPT_CHARS: usize = 40;
const KEPT_STDERR_CHARS: usize = 120;

#[derive(Default)]
pub struct Report {
    pub passed: usize,
    pub failed: usize,
    pub extent: Extent,
    /// The smallest.
    pub failure: Option<Failure>,
    /// The first input whose output was right, but not laid out as expected.
    pub other_layout: Option<Input>,
}

/// How far a check got.
#[derive(Default)]
pub enum Extent {
    /// No input is left: none at all, or none smaller than the failure.
    Everything,
    /// This is the smallest input that has not run.
    Below(Input),
    /// The generator ran with the seeds from 1 to this one.
    Seeds(u64),
    #[default]
    Interrupted,
}

pub struct Failure {
    pub input: Input,
    pub verdict: Verdict,
    pub expected: String,
    pub actual: String,
    pub reason: String,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    TooMuchOutput,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimit => "time limit",
            Verdict::TooMuchOutput => "too much output",
        })
    }
}

impl Report {
    pub fn progress(&self, next: &Input) -> String {
        match &self.failure {
            None => format!("{} passed; trying {}", self.passed, name(next)),
            Some(failure) => format!("{} fails; trying {}", name(&failure.input), name(next)),
        }
    }

    fn write_pass(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MORE: &str = "not every legal input; more --seconds try more";
        write!(f, "{} inputs passed: ", self.passed)?;
        match &self.extent {
            Extent::Everything => write!(f, "that is every legal input")?,
            Extent::Below(next) => write!(
                f,
                "{MORE}\nThe upward search got as far as {}, which has not run.",
                name(next)
            )?,
            Extent::Seeds(last) => write!(f, "{MORE}\nThey came from seeds 1 to {last}.")?,
            Extent::Interrupted => write!(f, "{MORE}")?,
        }
        self.other_layout.iter().try_for_each(|input| {
            write!(
                f,
                "\nnote: on {}, the output is right but its layout is not as expected; \
                 a strict judge may mind.",
                name(input)
            )
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(failure) = &self.failure else {
            return self.write_pass(f);
        };
        writeln!(f, "{}", describe(&failure.input))?;
        writeln!(f, "verdict: {}", failure.verdict)?;
        writeln!(
            f,
            "expected:{}",
            first_lines(&failure.expected, SHOWN_LINES)
        )?;
        writeln!(f, "actual:{}", first_lines(&failure.actual, SHOWN_LINES))?;
        let is_cut_short: bool =
            matches!(failure.verdict, Verdict::RuntimeError | Verdict::TimeLimit);
        let stderr: &str = if is_cut_short { &failure.stderr } else { "" };
        writeln!(f, "reason: {}{}", failure.reason, last_lines(stderr))?;
        if failure.verdict == Verdict::RuntimeError && self.passed == 0 {
            writeln!(
                f,
                "No input passed, of {} tried. Does the command run by itself?",
                self.failed
            )?;
        }
        f.write_str(match self.extent {
            Extent::Everything => "No smaller input fails.",
            _ if failure.input.seed.is_some() => {
                "The shortest found in time; more --seconds may find a shorter one."
            }
            _ => "The smallest found in time; more --seconds may find a smaller one.",
        })
    }
}

/// The output of a reference or a generator. Its failure is never the user's.
pub fn trust(
    run: Run,
    role: &str,
    program: &Program,
    case: impl Fn() -> String,
) -> Result<String, Stop> {
    let Some((_, reason)) = run.fault else {
        return Ok(run.stdout);
    };
    let (case, stderr) = (case(), last_lines(&run.stderr));
    Err(Stop::Broken(format!(
        "the {role} `{program}` failed\n{case}\nreason: {reason}{stderr}"
    )))
}

/// The lines that tell how to make `input` again.
pub fn describe(input: &Input) -> String {
    let text: &str = input.text.trim_end();
    match input.seed {
        None => format!("input: {text}"),
        Some(seed) if !text.contains('\n') => format!("input: {}\nseed: {seed}", shorten(text)),
        Some(seed) => format!(
            "input:{}\nseed: {seed}",
            first_lines(text, SHOWN_INPUT_LINES)
        ),
    }
}

fn name(input: &Input) -> String {
    match input.seed {
        Some(seed) => format!("seed {seed}"),
        None => format!("input {}", shorten(input.text.trim_end())),
    }
}

fn first_lines(output: &str, count: usize) -> String {
    let mut lines = output.trim_end().lines();
    let shown: String = indent(lines.by_ref().take(count), KEPT_CHARS);
    match lines.count() {
        0 if shown.is_empty() => " (nothing)".to_string(),
        0 => shown,
        more => format!("{shown}\n  … {more} more line(s)"),
    }
}

fn last_lines(stderr: &str) -> String {
    match stderr.trim_end() {
        "" => String::new(),
        text => format!(
            "\nend of stderr:{}",
            indent(text.lines().tail(SHOWN_STDERR_LINES), KEPT_STDERR_CHARS)
        ),
    }
}

fn indent<'a>(lines: impl Iterator<Item = &'a str>, kept: usize) -> String {
    lines
        .map(|line| format!("\n  {}", ends(&line.replace('\t', " "), kept)))
        .join("")
}

pub fn shorten(line: &str) -> String {
    ends(line, KEPT_CHARS)
}

/// Keeps both ends of a long line, and escapes what a terminal would hide or obey.
fn ends(line: &str, kept: usize) -> String {
    let starts = || line.char_indices().map(|(offset, _)| offset);
    let short: String = match (starts().nth(kept), starts().nth_back(kept)) {
        (Some(head), Some(tail)) if head < tail => format!("{} … {}", &line[..head], &line[tail..]),
        _ => line.to_string(),
    };
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    short.chars().map(escape).collect()
}
