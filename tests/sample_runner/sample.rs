//! Runs one sample as a judge would.

use super::advice;
use super::job::Job;
use super::solution::Solution;
use super::verdict::verdict;
use crate::common::process::{self, Limits, Run};
use crate::common::root;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

/// An output may be twice as long as the expected one and this much more, since a right one may
/// have other line ends, trailing spaces or another route.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

pub struct Sample {
    pub input: PathBuf,
    pub output: PathBuf,
}

pub struct Outcome {
    /// An error is the report on why the sample fails.
    pub verdict: Result<(), String>,
    /// How long the solution ran, without its checker.
    pub time: Duration,
    pub peak_mb: Option<u64>,
}

/// Runs a job on an input, or says why its program could not start.
pub type RunJob = fn(&Job, &str) -> Result<Run, String>;

impl Sample {
    /// Pipes the sample through the `solution`, as a test does.
    pub fn run(&self, solution: &Solution) -> Result<(), String> {
        // On Linux, the recorded peak may be that of this process, which holds many samples at
        // once. So a test leaves it out, and its limit on memory only stops a runaway.
        let without_peak: RunJob = |job, input| {
            job.run(input).map(|run| Run {
                peak_mb: None,
                ..run
            })
        };
        self.run_by(without_peak, solution).verdict
    }

    /// Has `run_job` pipe the sample through the `solution`, and judges the run.
    pub fn run_by(&self, run_job: RunJob, solution: &Solution) -> Outcome {
        let outcome = self.try_to_run(run_job, solution);
        outcome.unwrap_or_else(|cause| Outcome {
            verdict: Err(cause),
            time: Duration::ZERO,
            peak_mb: None,
        })
    }

    fn try_to_run(&self, run_job: RunJob, solution: &Solution) -> Result<Outcome, String> {
        let (input, expected) = (read(&self.input)?, read(&self.output)?);
        static STACK: Once = Once::new();
        STACK.call_once(raise_stack_limit);
        let name = self.input.strip_prefix(root()).unwrap_or(&self.input);
        let name: &str = &name.to_string_lossy();
        let job = Job {
            program: solution.program.clone(),
            name: name.into(),
            advice_if_slow: advice::on_time(solution),
            limits: Limits {
                time: solution.options.time_limit,
                memory_mb: solution.options.memory_limit_mb,
                stdout_bytes: 2 * expected.len() + SPARE_OUTPUT_BYTES,
            },
        };
        let run: Run = run_job(&job, &input)?;
        // The user hears this even if the sample passes, as that is when a solution gets submitted.
        if let Some(warning) = &run.stderr.bfs_warning {
            process::tell_the_user(format!("{name}: {warning}"));
        }
        Ok(Outcome {
            verdict: verdict(solution, name, &input, &expected, &run),
            time: run.time,
            peak_mb: run.peak_mb,
        })
    }
}

/// Gives the programs that this process starts a judge's stack, far more than a shell's.
/// Windows has no such limit to raise; see `src/build_script/stack.rs`.
fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{getrlimit, setrlimit, Resource};
        let mut stack = getrlimit(Resource::Stack);
        let mib: u64 = env!("STACK_MIB").parse().unwrap();
        let wanted = stack.maximum.unwrap_or(u64::MAX).min(mib << 20);
        stack.current = stack.current.map(|bytes| bytes.max(wanted));
        // If the system refuses, most samples still run.
        let _ = setrlimit(Resource::Stack, stack);
    }
}

/// Whatever saved it, a judge's text is UTF-8 with no byte-order mark, and each line ends with LF.
pub fn read(file: &Path) -> Result<String, String> {
    let cannot_read = |cause: String| format!("cannot read {}: {cause}", file.display());
    let bytes = fs::read(file).map_err(|error| cannot_read(error.to_string()))?;
    // A byte-order mark makes this read UTF-16 too.
    let (saved, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    if has_errors {
        return Err(cannot_read("it is not valid text; save it as UTF-8".into()));
    }
    // Windows' text mode turns a CRLF into CR CR LF.
    let mut text = saved
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}
