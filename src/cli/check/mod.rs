//! `fewest check`: runs a user's program on many inputs and keeps the smallest failure.

mod family;
mod inputs;
mod judge;
mod launch;
mod program;
mod report;

pub use inputs::{Numbers, Range};
pub use judge::{same_words, Judge};
pub use program::Program;
pub use report::{shorten, Report};

use indicatif::{ProgressBar, ProgressFinish};
use inputs::Input;
use program::{Run, Stop};
use report::{Extent, Failure, Verdict};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// So many inputs run whatever the time, from a generator or while every one of them crashes.
const FEWEST_TRIES: usize = 5;

/// A problem, be it built in or a user's own.
pub struct Task {
    pub inputs: Inputs,
    pub reference: Reference,
    pub judge: Judge,
}

pub enum Inputs {
    Numbers(Numbers),
    Generator(Program),
}

pub enum Reference {
    Function(fn(&[i128]) -> String),
    Program(Program),
}

/// Tries inputs until `budget` is spent, or until none is left that could be the smallest failure.
pub fn check(task: Task, program: Program, budget: Duration) -> Result<Report, String> {
    let mut hunt = Hunt {
        program,
        reference: task.reference,
        judge: task.judge,
        deadline: Instant::now().checked_add(budget),
        tried: HashSet::new(),
        hasher: RandomState::new(),
        report: Report::default(),
        progress: ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear),
    };
    hunt.progress.enable_steady_tick(Duration::from_millis(100));
    let ended: Result<Extent, Stop> = match task.inputs {
        Inputs::Numbers(numbers) => hunt.try_numbers(&numbers),
        Inputs::Generator(generator) => hunt.try_generated(generator),
    };
    hunt.report.extent = match ended {
        Ok(extent) => extent,
        Err(Stop::Interrupted) if hunt.report.failure.is_some() => Extent::Interrupted,
        Err(Stop::Interrupted) => return Err("the check stopped: interrupted".to_string()),
        Err(Stop::Broken(cause)) => return Err(cause),
    };
    Ok(hunt.report)
}

struct Hunt {
    program: Program,
    reference: Reference,
    judge: Judge,
    deadline: Option<Instant>,
    /// Hashes, since generated inputs may be large.
    tried: HashSet<u64>,
    hasher: RandomState,
    report: Report,
    progress: ProgressBar,
}

impl Hunt {
    fn try_numbers(&mut self, numbers: &Numbers) -> Result<Extent, Stop> {
        for input in &numbers.always {
            self.try_input(input)?;
        }
        let mut upward = numbers.upward().peekable();
        let mut random = fastrand::Rng::with_seed(1);
        // Shared by time, not by turns: a program may be far slower on large inputs.
        let (mut upward_time, mut random_time) = (Duration::ZERO, Duration::ZERO);
        loop {
            while upward.next_if(|input| self.has_tried(input)).is_some() {}
            let Some(smallest) = upward.peek().filter(|input| self.is_open(input)) else {
                return Ok(Extent::Everything);
            };
            if self.is_out_of_time() {
                return Ok(Extent::Below(smallest.clone()));
            }
            let failure: Option<&Failure> = self.report.failure.as_ref();
            let drawn: Input =
                numbers.random(failure.map_or(i128::MAX, |f| f.input.size), &mut random);
            if random_time < upward_time && self.is_open(&drawn) {
                random_time += self.try_input(&drawn)?;
            } else {
                upward_time += self.try_input(smallest)?;
            }
        }
    }

    fn try_generated(&mut self, generator: Program) -> Result<Extent, Stop> {
        let mut seed: u64 = 0;
        while seed < FEWEST_TRIES as u64 || !self.is_out_of_time() {
            seed += 1;
            let mut run: Run = generator.run_patiently(Some(seed), "")?;
            if run.stdout.trim().is_empty() {
                run.fault
                    .get_or_insert((Verdict::WrongAnswer, "nothing was printed".to_string()));
            }
            let text: String =
                report::trust(run, "generator", &generator, || format!("seed: {seed}"))?;
            self.try_input(&Input::generated(seed, text))?;
        }
        Ok(Extent::Seeds(seed))
    }

    fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(&self.hasher.hash_one(&input.text))
    }

    /// Whether `input` could be a smaller failure, or show that a crashing program runs at all.
    fn is_open(&self, input: &Input) -> bool {
        let Report {
            failure,
            passed,
            failed,
            ..
        } = &self.report;
        let is_unproven: bool = *passed == 0 && *failed < FEWEST_TRIES;
        let could_tell =
            |f: &Failure| *input < f.input || is_unproven && f.verdict == Verdict::RuntimeError;
        !self.has_tried(input) && failure.as_ref().is_none_or(could_tell)
    }

    /// Runs and judges `input` if it is still open. Gives the time taken.
    fn try_input(&mut self, input: &Input) -> Result<Duration, Stop> {
        let started = Instant::now();
        if !self.is_open(input) {
            return Ok(Duration::ZERO);
        }
        self.progress.set_message(self.report.progress(input));
        let expected: String = match &self.reference {
            Reference::Function(answer) => answer(&input.numbers),
            Reference::Program(reference) => {
                let run: Run = reference.run_patiently(None, &input.text)?;
                report::trust(run, "reference", reference, || report::describe(input))?
            }
        };
        let run: Run = self.program.run(&input.text)?;
        self.tried.insert(self.hasher.hash_one(&input.text));
        let judged = || (self.judge)(&expected, &run.stdout).err();
        let wrong_answer = || judged().map(|reason| (Verdict::WrongAnswer, reason));
        let report: &mut Report = &mut self.report;
        if let Some((verdict, reason)) = run.fault.or_else(wrong_answer) {
            report.failed += 1;
            let input: Input = input.clone();
            let (actual, stderr) = (run.stdout, run.stderr);
            let found = Failure {
                input,
                verdict,
                expected,
                actual,
                reason,
                stderr,
            };
            report.failure = report
                .failure
                .take()
                .filter(|f| f.input < found.input)
                .or(Some(found));
        } else {
            report.passed += 1;
            if !judge::same_layout(&expected, &run.stdout) {
                report.other_layout.get_or_insert_with(|| input.clone());
            }
        }
        Ok(started.elapsed())
    }
}
