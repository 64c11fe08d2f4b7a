//! Runs a program as a judge does: between files, within limits of time and output.

use super::family::{self, Family};
use super::launch::{explain_failure, for_a_shell};
use super::stderr::{self, Stderr};
use super::verdict::Verdict;
use crate::cli::scratch::{self, length, read};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{fmt, thread};

const MAX_OUTPUT: u64 = 8 << 20;
/// Any pipe holds this much before it is read.
const PIPE_BYTES: usize = 512;
/// A first start, a reference, a generator or a checker may take this many time limits in silence.
const PATIENT_LIMITS: u32 = 5;
/// A build that reports its progress may take this many time limits.
const BUILD_LIMITS: u32 = 100;

pub struct Program {
    words: Vec<OsString>,
    time_limit: Duration,
    family: Rc<Family>,
    has_started: bool,
}

pub struct Run {
    /// The output stays bytes, since two outputs that are not UTF-8 could turn into the same text.
    pub stdout: Vec<u8>,
    /// The first and last lines of the program's stderr.
    pub stderr: Vec<u8>,
    /// The verdict and its reason, if the run failed whatever it printed.
    pub fault: Option<(Verdict, String)>,
    /// `None` if the program went beyond a limit.
    pub status: Option<ExitStatus>,
    pub time: Duration,
}

impl Run {
    pub fn is_slow(&self) -> bool {
        matches!(self.fault, Some((Verdict::TimeLimit, _)))
    }
}

/// How the wait for a program ended.
struct Waited {
    /// `None` if the program went beyond a limit.
    status: Option<ExitStatus>,
    taken: Duration,
    allowed: Duration,
}

/// Why a check cannot go on.
pub enum Stop {
    Interrupted,
    Broken(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Stop::Broken(format!("the check stopped: {error}"))
    }
}

impl Program {
    /// `words` are the program and its arguments, so there is at least one.
    pub fn new(words: Vec<OsString>, time_limit: Duration, family: Rc<Family>) -> Self {
        Program {
            words,
            time_limit,
            family,
            has_started: false,
        }
    }

    /// A run that is too slow is tried again, since the machine may have been busy.
    pub fn run(&mut self, input: &[u8]) -> Result<Run, Stop> {
        let is_first: bool = !std::mem::replace(&mut self.has_started, true);
        let run: Run = self.attempt(&[], file_of(input)?, false)?;
        if !run.is_slow() {
            return Ok(run);
        }
        // A first start may include a build, which has to finish once before the run is timed.
        if is_first {
            let mut patient: Run = self.run_patiently(&[], input)?;
            if patient.is_slow() {
                // Only this run got past a build, but only the first had the limit that was set.
                patient.fault = run.fault;
                return Ok(patient);
            }
        }
        self.attempt(&[], file_of(input)?, false)
    }

    /// Gives more time to a run that is not being judged. The `arguments` follow the program's own.
    pub fn run_patiently(&self, arguments: &[OsString], input: &[u8]) -> Result<Run, Stop> {
        self.attempt(arguments, file_of(input)?, true)
    }

    /// Runs it once without input, and with this `limit` in place of its own.
    pub fn run_within(&self, arguments: &[OsString], limit: Duration) -> Result<Run, Stop> {
        let limited = Program::new(self.words.clone(), limit, self.family.clone());
        limited.attempt(arguments, file_of(b"")?, false)
    }

    /// Whether the program prints `output` again without taking a byte of `input` from stdin.
    pub(super) fn ignores_stdin(&self, input: &[u8], output: &[u8]) -> Result<bool, Stop> {
        // A part of an input could leave the program waiting for an end mark, and filling memory.
        if input.len() > PIPE_BYTES {
            return Ok(false);
        }
        // A file's position would not tell, as a program may open /dev/stdin anew.
        let (mut stdin, mut writer) = os_pipe::pipe()?;
        writer.write_all(input)?;
        drop(writer);
        let run: Run = self.attempt(&[], stdin.try_clone()?.into(), false)?;
        let left: usize = stdin.read_to_end(&mut Vec::new())?;
        Ok(left == input.len() && run.fault.is_none() && run.stdout == output)
    }

    /// A line to append to a failure if the words hold a shell's operator, ending with `hint`.
    pub(super) fn shell_note(&self, hint: &str) -> String {
        let words = Vec::from_iter(self.words.iter().map(|word| word.to_string_lossy()));
        for_a_shell(&words).map_or(String::new(), |advice| format!("\nnote: {advice}{hint}"))
    }

    fn attempt(&self, arguments: &[OsString], stdin: Stdio, is_patient: bool) -> Result<Run, Stop> {
        // These are files, as some runtimes drop what a pipe has not yet taken when they exit.
        let (stdout, mut stderr) = (scratch::file()?, Stderr::new()?);
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(arguments);
        command
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.file.try_clone()?);
        let mut child: Child = family::start(&mut command)
            .map_err(|error| Stop::Broken(explain_failure(&self.words[0], &error)))?;
        let waited = self.wait(&mut child, &stdout, &mut stderr, is_patient);
        self.family.end(&mut child);

        let waited: Waited = waited?;
        let has_flooded = length(&stdout)? > MAX_OUTPUT;
        let fault: Option<(Verdict, String)> = match waited.status {
            _ if has_flooded => Some((
                Verdict::TooMuchOutput,
                format!("more than {} MiB", MAX_OUTPUT >> 20),
            )),
            None => Some((Verdict::TimeLimit, self.too_slow(waited.allowed))),
            Some(status) if !status.success() => {
                Some((Verdict::RuntimeError, format!("ended with {status}")))
            }
            Some(_) => None,
        };
        Ok(Run {
            stdout: read(&stdout, 0, MAX_OUTPUT)?,
            stderr: stderr.first_and_last_lines()?,
            fault,
            status: waited.status.filter(|_| !has_flooded),
            time: waited.taken,
        })
    }

    /// The reason for a run that outlasted the time that it was `allowed`.
    fn too_slow(&self, allowed: Duration) -> String {
        let limit: String = match self.time_limit {
            limit if limit == allowed => String::new(),
            limit => format!(" from {limit:?}"),
        };
        format!("still running after {allowed:?}; raise --time-limit{limit} to allow more")
    }

    /// Waits until the program ends or goes beyond a limit.
    fn wait(
        &self,
        child: &mut Child,
        stdout: &File,
        stderr: &mut Stderr,
        is_patient: bool,
    ) -> Result<Waited, Stop> {
        let started = Instant::now();
        let limits: u32 = if is_patient { PATIENT_LIMITS } else { 1 };
        let limit: Duration = self.time_limit.saturating_mul(limits);
        let mut allowed: Duration = limit;
        let mut stderr_before: u64 = 0;
        loop {
            let (elapsed, status) = (started.elapsed(), child.try_wait()?);
            if self.family.is_interrupted() {
                return Err(Stop::Interrupted);
            }
            if status.is_some() || elapsed >= allowed || length(stdout)? > MAX_OUTPUT {
                return Ok(Waited {
                    status,
                    taken: started.elapsed(),
                    allowed,
                });
            }
            // A build, as by `cargo run`, earns more time by reporting its progress in a few lines.
            let stderr_now: u64 = length(&stderr.file)?;
            let is_building: bool = stderr_now > stderr_before && stderr_now < stderr::KEPT_BYTES;
            if is_patient && is_building {
                let most: Duration = self.time_limit.saturating_mul(BUILD_LIMITS);
                // Whole milliseconds keep the report's figure short.
                let earned = Duration::from_millis(2 * elapsed.as_millis() as u64);
                allowed = limit.saturating_add(earned).min(most);
            }
            stderr_before = stderr_before.max(stderr_now);
            stderr.cut_if_long(stderr_now)?;
            thread::sleep((elapsed / 16).min(Duration::from_millis(5)));
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self.words.iter().map(|word| word.to_string_lossy());
        f.write_str(&shell_words::join(words))
    }
}

fn file_of(input: &[u8]) -> io::Result<Stdio> {
    let mut file: File = scratch::file()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file.into())
}
