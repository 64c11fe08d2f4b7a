//! `fewest check`: runs a user's program on many inputs and keeps the smallest failure.

mod checker;
mod excerpt;
mod family;
mod generated;
mod hunt;
mod inputs;
mod judge;
mod launch;
mod numbered;
mod program;
mod report;
mod verdict;
mod wording;

pub use excerpt::{shorten, text};
pub use family::Family;
pub use hunt::Reference;
pub use inputs::{Numbers, Range};
pub use judge::{same_words, words, Comparison, Judge};
pub use program::Program;
pub use report::Report;

use hunt::Hunt;
use program::Stop;
use report::Extent;
use std::time::Duration;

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

/// Tries inputs until `budget` is spent, or until none is left that could be the smallest failure.
pub fn check(task: Task, program: Program, budget: Duration) -> Result<Report, String> {
    let mut hunt = Hunt::new(program, task.reference, task.judge);
    let ended = match &task.inputs {
        Inputs::Numbers(numbers) => numbered::try_numbers(&mut hunt, numbers, budget),
        Inputs::Generator(generator) => generated::try_generated(&mut hunt, generator, budget),
    };
    let mut report: Report = hunt.report;
    // A counterexample outweighs whatever ended the check.
    report.extent = match (ended, &report.failure) {
        (Ok(extent), _) => extent,
        (Err(Stop::Interrupted), Some(_)) => Extent::Interrupted,
        (Err(Stop::Broken(cause)), Some(_)) => Extent::Broken(cause),
        (Err(Stop::Interrupted), None) => return Err("the check stopped: interrupted".to_string()),
        (Err(Stop::Broken(cause)), None) => return Err(cause),
    };
    if let Some(failure) = &report.failure {
        report.whole_input = wording::save_if_cut(&failure.input);
    }
    Ok(report)
}
