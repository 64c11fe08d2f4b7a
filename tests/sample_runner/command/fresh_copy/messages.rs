//! A job and a run as text, which is how they pass between the first process and a copy.

use crate::common::process::{Ending, Limits, Run};
use crate::common::stderr::Stderr;
use crate::sample_runner::job::Job;
use serde_json::{from_str, to_string};
use std::error::Error;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub fn write_job(job: &Job) -> serde_json::Result<String> {
    let limits = (
        job.limits.time,
        job.limits.memory_mb,
        job.limits.stdout_bytes,
    );
    to_string(&(&job.program, &job.name, &job.advice_if_slow, limits))
}

pub fn read_job(text: &str) -> serde_json::Result<Job> {
    let (program, name, advice_if_slow, (time, memory_mb, stdout_bytes)) = from_str(text)?;
    let limits = Limits {
        time,
        memory_mb,
        stdout_bytes,
    };
    Ok(Job {
        program,
        name,
        advice_if_slow,
        limits,
    })
}

/// A line of JSON, and then the solution's output, which may be too long to escape quickly.
pub fn write_run(run: Run) -> serde_json::Result<String> {
    let ending: (&str, Option<i32>) = match run.ending {
        Ending::Status(status) => ("status", Some(status.into_raw())),
        Ending::OutOfTime(_) => ("time", None),
        Ending::OutOfMemory(_) => ("memory", None),
        Ending::TooMuchOutput(_) => ("output", None),
    };
    let line: String = to_string(&(ending, run.time, run.peak_mb, run.stderr.into_parts()))?;
    Ok(format!("{line}\n{}", run.stdout))
}

/// Reads the run of a job that had these `limits`.
pub fn read_run(text: &str, limits: Limits) -> Result<Run, Box<dyn Error>> {
    let (line, stdout) = text.split_once('\n').ok_or("its reply is cut short")?;
    let (ending, time, peak_mb, stderr) = from_str(line)?;
    let ending: Ending = match ending {
        ("status", Some(status)) => Ending::Status(ExitStatus::from_raw(status)),
        ("time", _) => Ending::OutOfTime(limits.time),
        ("memory", _) => Ending::OutOfMemory(limits.memory_mb),
        ("output", _) => Ending::TooMuchOutput(limits.stdout_bytes),
        _ => return Err("its reply names no ending".into()),
    };
    Ok(Run {
        ending,
        stdout: stdout.into(),
        stderr: Stderr::from_parts(stderr),
        time,
        peak_mb,
    })
}
