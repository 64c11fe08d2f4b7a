//! What `check` has found, and how far it got.

use super::inputs::Input;
use super::verdict::Verdict;
use std::time::Duration;

#[derive(Default)]
pub struct Findings {
    pub passed: usize,
    pub failed: usize,
    /// The smallest.
    pub failure: Option<Failure>,
    /// The first input whose output was right, but not laid out as expected.
    pub other_layout: Option<Input>,
    /// Whether the program or the reference has printed a word on any input.
    pub has_output: bool,
    /// The slowest run that passed, unless all were quick.
    pub slowest: Option<(Duration, Input)>,
}

pub struct Failure {
    pub input: Input,
    pub verdict: Verdict,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub reason: String,
    pub stderr: Vec<u8>,
}

/// How far a check got that nothing stopped.
pub enum Extent {
    /// No input is left: none at all, or none smaller than the failure.
    Everything,
    /// `next` is the smallest input that has not run.
    Below { next: Input, edges_left: usize },
    /// The generator ran with the seeds from 1 to `last`.
    Seeds { last: u64, mostly_repeats: bool },
}

impl Findings {
    /// Whether `input` would be the smallest failure, if it failed.
    pub fn would_be_smallest(&self, input: &Input) -> bool {
        let failure = self.failure.as_ref();
        failure.is_none_or(|known| *input < known.input)
    }

    pub fn add_failure(&mut self, found: Failure) {
        self.failed += 1;
        if self.would_be_smallest(&found.input) {
            self.failure = Some(found);
        }
    }
}
