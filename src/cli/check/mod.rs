//! `fewest check`: runs a user's program on many inputs and keeps the smallest failure.

mod abridge;
mod checker;
mod conduct;
mod excerpt;
mod family;
mod findings;
mod generated;
mod hints;
mod hunt;
mod inputs;
mod judge;
mod launch;
mod lengths;
mod lines;
mod numbered;
mod program;
mod report;
mod stderr;
mod trials;
mod verdict;
mod wording;
mod wrong_outputs;

pub use checker::Checker;
pub use excerpt::{shorten, text};
pub use family::Family;
pub use hunt::Reference;
pub use inputs::{Numbers, Range};
pub use judge::{same_words, Comparison, Judge};
pub use program::Program;

use findings::{Extent, Findings};
use hints::{shell_notes, stdin_note};
use hunt::Hunt;
use program::Stop;
use std::time::Duration;
use verdict::Verdict;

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

pub struct Report {
    pub text: String,
    pub has_failure: bool,
}

/// Tries inputs until `budget` is spent, or until none is left that could be the smallest failure.
pub fn check(task: Task, program: Program, budget: Duration) -> Result<Report, String> {
    let notes: String = shell_notes(&task, &program);
    let mut hunt = Hunt::new(program, task.reference, task.judge);
    let mut ended: Result<Extent, Stop> = match &task.inputs {
        Inputs::Numbers(numbers) => numbered::try_numbers(&mut hunt, numbers, budget),
        Inputs::Generator(generator) => generated::try_generated(&mut hunt, generator, budget),
    };
    let (mut remarks, mut checkers_note) = (String::new(), String::new());
    if let Judge::Checker(checker) = &hunt.judge {
        ended = ended.and_then(|extent| checker.vouch().map(|()| extent));
        remarks = checker.conduct.warning() + checker.conduct.note_on_length();
        checkers_note = checker.conduct.note();
    }
    let findings: &Findings = &hunt.findings;
    // A counterexample outweighs whatever ended the check.
    let text: String = match (&findings.failure, ended) {
        (Some(failure), ended) => {
            let note: String = match failure.verdict {
                Verdict::WrongAnswer => stdin_note(&hunt.program, failure),
                // The checker did not find this failure, so it may have passed smaller wrong ones.
                _ => checkers_note,
            };
            report::failure(failure, findings, &ended) + &remarks + &note + &notes
        }
        (None, Ok(extent)) => report::pass(findings, &extent) + &remarks + &checkers_note,
        (None, Err(Stop::Interrupted)) => return Err("the check stopped: interrupted".to_string()),
        (None, Err(Stop::Broken(cause))) => return Err(cause + &notes),
    };
    let has_failure: bool = findings.failure.is_some();
    Ok(Report { text, has_failure })
}
