//! Decides whether a run passes its sample, and reports why not.

use super::difference::{beginnings, side_by_side};
use super::judge::{judge, lines};
use super::solution::Solution;
use super::{advice, checker};
use crate::common::process::{self, Ending, Limits, Run};

/// Rust aborts with these words when it can get no more memory.
const FAILED_ALLOCATION: &str = "memory allocation of";
/// Rust aborts with these words when a thread's stack is full.
const FULL_STACK: &str = "has overflowed its stack";

/// Accepts the `run` of a `solution` on the sample with this `name`, or reports why it fails.
pub fn verdict(
    solution: &Solution,
    name: &str,
    input: &str,
    expected: &str,
    run: &Run,
) -> Result<(), String> {
    judge_ending(solution, run)
        .and_then(|()| judge_output(solution, name, input, expected, &run.stdout))
        .map_err(|reason| format!("{reason}\n{}{}", run.stderr, outputs(expected, run)))?;
    // Memory comes last, so that a program that has failed in another way keeps that verdict.
    let limit_mb: u64 = solution.options.memory_limit_mb;
    if run.peak_mb.is_some_and(|mb| mb > limit_mb) {
        let report: String = format!(
            "{}, though its output was right{}\n{}",
            process::above_memory_limit(limit_mb),
            advice::on_memory(solution),
            run.stderr
        );
        return Err(report.trim_end().into());
    }
    Ok(())
}

/// Says why a `run` did not end with status 0, with any advice on that.
fn judge_ending(solution: &Solution, run: &Run) -> Result<(), String> {
    let (ending, stderr) = (&run.ending, run.stderr.text());
    let (cause, advice) = match ending {
        Ending::Status(status) if status.success() => return Ok(()),
        // A full stack is slow to free, so the program may have been stopped while it aborted.
        _ if stderr.contains(FULL_STACK) => {
            ("the stack overflowed".into(), advice::on_stack(solution))
        }
        Ending::Status(_) if stderr.contains(FAILED_ALLOCATION) => {
            ("ran out of memory".into(), advice::on_memory(solution))
        }
        Ending::Status(status) if process::is_killed(status) => {
            (ending.to_string(), advice::on_memory(solution))
        }
        Ending::OutOfMemory(_) => (ending.to_string(), advice::on_memory(solution)),
        Ending::OutOfTime(_) => (ending.to_string(), advice::on_time(solution)),
        Ending::Status(_) | Ending::TooMuchOutput(_) => (ending.to_string(), String::new()),
    };
    Err(cause + &advice)
}

fn judge_output(
    solution: &Solution,
    name: &str,
    input: &str,
    expected: &str,
    actual: &str,
) -> Result<(), String> {
    match solution.checker.clone() {
        None => judge(&solution.binary, input, expected, actual),
        Some(_) if lines(actual) == lines(expected) => Ok(()),
        Some(checker) => {
            let limits: Limits = checker::limits(&solution.options);
            checker::ask(&checker?, name, [input, actual, expected], limits)
        }
    }
}

/// What a report shows of the two outputs.
fn outputs(expected: &str, run: &Run) -> String {
    match run.ending {
        Ending::TooMuchOutput(_) => beginnings(expected, &run.stdout),
        Ending::OutOfMemory(_) if lines(&run.stdout) == lines(expected) => {
            "Until it was stopped, its output was right.".into()
        }
        _ => side_by_side(expected, &run.stdout),
    }
}
