//! What `check` found, and how it says so.

use super::inputs::Input;
use crate::cli::judge::shorten;
use itertools::Itertools;
use std::fmt;

const SHOWN_LINES: usize = 6;
/// Enough for a message above a short stack trace.
const SHOWN_STDERR_LINES: usize = 24;

pub struct Report {
    pub tried: usize,
    /// No input is left: none at all, or none smaller than the failure.
    pub exhausted: bool,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub input: Input,
    pub verdict: &'static str,
    pub expected: String,
    pub actual: String,
    pub reason: String,
    pub stderr: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(failure) = &self.failure else {
            let extent: &str = if self.exhausted {
                "that is every legal input"
            } else {
                "not every legal input; more --seconds try more"
            };
            return write!(f, "{} inputs passed: {extent}", self.tried);
        };
        writeln!(f, "input: {}", failure.input)?;
        writeln!(f, "verdict: {}", failure.verdict)?;
        writeln!(f, "expected:{}", first_lines(&failure.expected))?;
        writeln!(f, "actual:{}", first_lines(&failure.actual))?;
        writeln!(f, "reason: {}", failure.reason)?;
        if !failure.stderr.trim().is_empty() {
            let ending = failure.stderr.trim_end().lines().tail(SHOWN_STDERR_LINES);
            writeln!(f, "end of stderr:{}", indent(ending))?;
        }
        if self.exhausted {
            write!(f, "No smaller input fails.")
        } else {
            write!(
                f,
                "The smallest found in time; more --seconds may find a smaller one."
            )
        }
    }
}

fn first_lines(output: &str) -> String {
    let mut lines = output.trim_end().lines();
    let shown: String = indent(lines.by_ref().take(SHOWN_LINES));
    match lines.count() {
        0 if shown.is_empty() => " (nothing)".to_string(),
        0 => shown,
        more => format!("{shown}\n  … {more} more line(s)"),
    }
}

fn indent<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines
        .map(|line| format!("\n  {}", shorten(&line.replace('\t', " "))))
        .join("")
}
