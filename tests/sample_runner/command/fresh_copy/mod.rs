//! Starts a solution from a fresh copy of this program, so that its recorded peak is its own.
//!
//! Linux begins a program's record with the memory of the process that starts it. The first
//! process is large once it has read a large sample, even after it has freed it. So it pipes the
//! input to a copy, which reads no file, and the solution inherits that pipe. The copy times and
//! watches the solution, and the first process judges the run.

mod messages;

use crate::common::process::{self, Run};
use crate::sample_runner::job::Job;
use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// A copy knows what it is by this name, which it gets in place of the program's path.
const NAME: &str = "cargo samples (one run)";
/// Unlike the program's path, this holds even if another command builds the program anew.
const THIS_PROGRAM: &str = "/proc/self/exe";

/// The failure of a copy is no verdict on the solution, so it ends the whole command.
pub fn run(job: &Job, input: &str) -> Run {
    ask_a_copy(job, input).unwrap_or_else(|cause| {
        crate::give_up(format!(
            "{} has no verdict, since the process that runs the solution failed: {cause}",
            job.name
        ))
    })
}

fn ask_a_copy(job: &Job, input: &str) -> Result<Run, Box<dyn Error>> {
    let mut copy = Command::new(THIS_PROGRAM);
    copy.arg0(NAME).arg(messages::write_job(job)?);
    copy.stdout(Stdio::piped());
    let ended = process::feed(&mut copy, input.as_bytes())?.wait_with_output()?;
    if !ended.status.success() {
        return Err(ended.status.to_string().into());
    }
    messages::read_run(&String::from_utf8(ended.stdout)?, job.limits)
}

pub fn is_this_process() -> bool {
    env::args_os().next().is_some_and(|name| name == NAME)
}

/// What a copy does: it runs the job that is its argument, and prints the run.
pub fn do_the_job() -> Result<(), Box<dyn Error>> {
    let job: Job = messages::read_job(&env::args().nth(1).ok_or("the job is missing")?)?;
    let mut solution = Command::new(&job.program);
    // Setting a group, even our own, makes std use `fork`. Then the record begins with our heap and
    // stack, about 1 MB. With `posix_spawn`, which std prefers, it would begin with our whole peak.
    solution.gid(rustix::process::getgid().as_raw());
    let run: Run = job.watch(process::prepare_to_watch(&mut solution).spawn())?;
    Ok(io::stdout().write_all(messages::write_run(run)?.as_bytes())?)
}
