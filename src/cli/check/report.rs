//! What `check` found, and how it says so.

use super::excerpt::{end_of_stderr, first_lines};
use super::inputs::Input;
use super::verdict::Verdict;
use super::wording::{describe, name};
use std::fmt;

const SHOWN_LINES: usize = 6;

#[derive(Default)]
pub struct Report {
    pub passed: usize,
    pub failed: usize,
    pub extent: Extent,
    /// The smallest.
    pub failure: Option<Failure>,
    /// If the failure's input is not shown whole, a note on where to find it.
    pub whole_input: String,
    /// The first input whose output was right, but not laid out as expected.
    pub other_layout: Option<Input>,
}

/// How far a check got.
#[derive(Default)]
pub enum Extent {
    /// No input is left: none at all, or none smaller than the failure.
    Everything,
    /// `next` is the smallest input that has not run.
    Below { next: Input, edges_left: usize },
    /// The generator ran with the seeds from 1 to this one.
    Seeds(u64),
    #[default]
    Interrupted,
    /// After the failure was found, this ended the check.
    Broken(String),
}

pub struct Failure {
    pub input: Input,
    pub verdict: Verdict,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub reason: String,
    pub stderr: Vec<u8>,
}

impl Report {
    pub fn add_failure(&mut self, found: Failure) {
        self.failed += 1;
        if self
            .failure
            .as_ref()
            .is_none_or(|known| found.input < known.input)
        {
            self.failure = Some(found);
        }
    }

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
            Extent::Below { next, edges_left } => {
                let next: String = name(next);
                write!(
                    f,
                    "{MORE}\nThe upward search got as far as {next}, which has not run."
                )?;
                if *edges_left > 0 {
                    write!(
                        f,
                        "\nnote: {edges_left} edge(s) of the ranges did not run in time; \
                         try more --seconds or narrower ranges."
                    )?;
                }
            }
            Extent::Seeds(last) if self.passed as u64 <= last / 2 => write!(
                f,
                "not every legal input\nThey came from seeds 1 to {last}.\n\
                 note: the generator repeats itself. It should use its seed, which is its last \
                 argument; if it does, give it more to choose from."
            )?,
            Extent::Seeds(last) => write!(f, "{MORE}\nThey came from seeds 1 to {last}.")?,
            Extent::Interrupted | Extent::Broken(_) => write!(f, "{MORE}")?,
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
        let stderr: &[u8] = if is_cut_short { &failure.stderr } else { b"" };
        writeln!(f, "reason: {}{}", failure.reason, end_of_stderr(stderr))?;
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
        })?;
        f.write_str(&self.whole_input)?;
        if failure.verdict == Verdict::TimeLimit {
            f.write_str(
                "\nnote: a debug build can be far slower than a judge's. If this is one, \
                 check an optimised build (rustc -O, cargo build --release, g++ -O2).",
            )?;
        }
        if let Extent::Broken(cause) = &self.extent {
            // Indented, so that its lines do not pass for those of the counterexample.
            write!(
                f,
                "\nnote: the check was cut short: {}",
                cause.replace('\n', "\n  ")
            )?;
        }
        Ok(())
    }
}
