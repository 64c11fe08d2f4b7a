//! Tries one input at a time, and keeps the smallest that fails.

use super::findings::{Failure, Findings};
use super::inputs::Input;
use super::judge::{words, Judge};
use super::program::{Program, Run, Stop};
use super::report;
use super::verdict::Verdict;
use super::wording::{blame, describe, save_if_cut};
use indicatif::{ProgressBar, ProgressFinish};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// So many inputs run whatever the time, from a generator or while every one of them crashes.
pub const FEWEST_TRIES: usize = 5;
/// Within this, a run meets even the tightest limit that is known of a judge, 0.15 s.
const QUICK_RUN: Duration = Duration::from_millis(100);

pub enum Reference {
    Function(fn(&[i128]) -> String),
    Program(Program),
}

pub struct Hunt {
    pub program: Program,
    reference: Reference,
    pub judge: Judge,
    /// Hashes, since generated inputs may be large.
    tried: HashSet<u64>,
    hasher: RandomState,
    pub findings: Findings,
    progress: ProgressBar,
}

impl Hunt {
    pub fn new(program: Program, reference: Reference, judge: Judge) -> Self {
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        Hunt {
            program,
            reference,
            judge,
            tried: HashSet::new(),
            hasher: RandomState::new(),
            findings: Findings::default(),
            progress,
        }
    }

    /// A user's reference may be a brute force. A built-in one is quick on every input.
    pub fn has_users_reference(&self) -> bool {
        matches!(self.reference, Reference::Program(_))
    }

    pub fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(&self.hasher.hash_one(&input.bytes))
    }

    /// Whether `input` could be a smaller failure, or show that a crashing program runs at all.
    pub fn is_open(&self, input: &Input) -> bool {
        let found: &Findings = &self.findings;
        let is_unproven: bool = found.passed == 0 && found.failed < FEWEST_TRIES;
        let could_tell =
            |f: &Failure| *input < f.input || is_unproven && f.verdict == Verdict::RuntimeError;
        !self.has_tried(input) && found.failure.as_ref().is_none_or(could_tell)
    }

    /// Runs and judges `input` if it is still open. Gives the time taken.
    pub fn try_input(&mut self, input: &Input) -> Result<Duration, Stop> {
        let started = Instant::now();
        if !self.is_open(input) {
            return Ok(Duration::ZERO);
        }
        self.progress
            .set_message(report::progress(&self.findings, input));
        let expected: Vec<u8> = self.expected(input)?;
        let run: Run = self.program.run(&input.bytes)?;
        let fault: Option<(Verdict, String)> = match run.fault {
            Some(fault) => Some(fault),
            None => {
                let objection = self.judge.objection(input, &expected, &run.stdout)?;
                objection.map(|reason| (Verdict::WrongAnswer, reason))
            }
        };
        self.tried.insert(self.hasher.hash_one(&input.bytes));
        self.findings.has_output |= words(&expected).chain(words(&run.stdout)).next().is_some();
        if let Some((verdict, reason)) = fault {
            self.findings.add_failure(Failure {
                input: input.clone(),
                verdict,
                expected,
                actual: run.stdout,
                reason,
                stderr: run.stderr,
            });
        } else {
            self.findings.passed += 1;
            self.keep_if_slowest(input, run.time)?;
            if self.judge.doubts_layout(&expected, &run.stdout) {
                self.findings
                    .other_layout
                    .get_or_insert_with(|| input.clone());
            }
        }
        Ok(started.elapsed())
    }

    fn keep_if_slowest(&mut self, input: &Input, mut time: Duration) -> Result<(), Stop> {
        let slowest = self.findings.slowest.as_ref();
        let record: Duration = slowest.map_or(Duration::ZERO, |(time, _)| *time);
        // A build, or a busy moment of the machine's, does not show in a second run. Only a leap is
        // worth one, since a steadily slow program sets many narrow records.
        if time > QUICK_RUN.max(2 * record) && self.findings.failure.is_none() {
            time = time.min(self.program.run(&input.bytes)?.time);
        }
        if time > QUICK_RUN.max(record) {
            self.findings.slowest = Some((time, input.clone()));
        }
        Ok(())
    }

    fn expected(&self, input: &Input) -> Result<Vec<u8>, Stop> {
        let reference: &Program = match &self.reference {
            Reference::Function(answer) => return Ok(answer(&input.numbers).into_bytes()),
            Reference::Program(reference) => reference,
        };
        let run: Run = reference.run_patiently(&[], &input.bytes)?;
        if run.fault.is_none() {
            return Ok(run.stdout);
        }
        let cause: String = blame("reference", reference, &describe(input), &run);
        // One that crashes after other inputs have run may be out of stack or memory.
        let may_be_too_large: bool = input.size > 1 && (run.is_slow() || !self.tried.is_empty());
        let advice: &str = match input.seed {
            _ if !may_be_too_large => "",
            None => {
                "\nIf that input is too large for it, give --numbers a lower or narrower range."
            }
            Some(_) => "\nIf that input is too large for it, let the generator print smaller ones.",
        };
        Err(Stop::Broken(cause + advice + &save_if_cut(input)))
    }
}
