//! `fewest check`: runs a user's program on many inputs and keeps the smallest failure.

mod family;
mod inputs;
mod program;
mod report;

pub use program::Program;

use super::catalog::Problem;
use super::judge::judge;
use indicatif::{ProgressBar, ProgressFinish};
use inputs::Input;
use report::{Failure, Report};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// Tries the samples and edges, then small and random inputs until `budget` is spent.
pub fn check(problem: &Problem, program: Program, budget: Duration) -> Result<Report, String> {
    let started = Instant::now();
    let mut hunt = Hunt {
        problem,
        program,
        tried: BTreeSet::new(),
        failure: None,
        progress: ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear),
    };
    hunt.progress.enable_steady_tick(Duration::from_millis(100));
    for input in inputs::samples_and_edges(problem) {
        hunt.try_input(input)?;
    }

    let mut upward = inputs::upward(&problem.input).peekable();
    let mut random = fastrand::Rng::with_seed(1);
    // Shared by time, not by turns: a program may be far slower on large inputs.
    let (mut upward_time, mut random_time) = (Duration::ZERO, Duration::ZERO);
    let exhausted: bool = loop {
        while upward.next_if(|input| hunt.tried.contains(input)).is_some() {}
        let Some(smallest) = upward.peek().filter(|input| hunt.is_open(input)) else {
            break true;
        };
        if started.elapsed() >= budget {
            break false;
        }
        let ceiling: Option<u64> = hunt.failure.as_ref().map(|f| f.input.largest());
        let drawn: Input = inputs::random(&problem.input, ceiling, &mut random);
        if random_time < upward_time && hunt.is_open(&drawn) {
            random_time += hunt.try_input(drawn)?;
        } else {
            upward_time += hunt.try_input(smallest.clone())?;
        }
    };
    Ok(Report {
        tried: hunt.tried.len(),
        exhausted,
        failure: hunt.failure,
    })
}

struct Hunt<'a> {
    problem: &'a Problem,
    program: Program,
    tried: BTreeSet<Input>,
    /// The smallest so far.
    failure: Option<Failure>,
    progress: ProgressBar,
}

impl Hunt<'_> {
    fn is_open(&self, input: &Input) -> bool {
        !self.tried.contains(input) && self.failure.as_ref().is_none_or(|f| *input < f.input)
    }

    /// Runs and judges `input` if it could still be the smallest failure. Gives the time taken.
    fn try_input(&mut self, input: Input) -> Result<Duration, String> {
        let started = Instant::now();
        if !self.is_open(&input) {
            return Ok(Duration::ZERO);
        }
        self.progress.set_message(match &self.failure {
            None => format!("{} passed; trying {input}", self.tried.len()),
            Some(failure) => format!("{} fails; trying the smaller {input}", failure.input),
        });
        let text: String = format!("{input}\n");
        let run: program::Run = self.program.run(&text)?;
        let expected: String = (self.problem.answer)(input.numbers());
        let fault: Option<(&str, String)> = run.fault.or_else(|| {
            let reason: String = judge(self.problem.binary, &text, &expected, &run.stdout).err()?;
            Some(("wrong answer", reason))
        });
        self.tried.insert(input.clone());
        if let Some((verdict, reason)) = fault {
            let (actual, stderr) = (run.stdout, run.crash_stderr);
            self.failure = Some(Failure {
                input,
                verdict,
                expected,
                actual,
                reason,
                stderr,
            });
        }
        Ok(started.elapsed())
    }
}
