//! Runs a program that may never end, never stop printing, or fill the memory.

use super::memory::{Gauge, MB};
use super::stderr::Stderr;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};
use wait4::Wait4;

/// A program gets far more time than a judge gives, as a debug build on a busy machine is slow.
pub const TIME_LIMIT: Duration = Duration::from_secs(120);
/// This is more than most judges give, and less than would freeze a computer.
pub const MEMORY_LIMIT_MB: u64 = 2048;
/// A run that takes longer is named, so that the user knows what Ctrl-C would end.
const NAMED_AFTER: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(1);
/// Rust reports a panic with these words.
const PANIC: &str = "panicked at";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub stdout_bytes: usize,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: Stderr,
    pub time: Duration,
    /// The most RAM that the program held, if the system records that. Linux begins the record
    /// with the memory of the process that starts the program, so only a small starter can trust it.
    pub peak_mb: Option<u64>,
}

pub enum Ending {
    /// The program exited, or a signal that is not ours ended it.
    Status(ExitStatus),
    OutOfTime(Duration),
    /// The program was stopped for holding more than this many MB.
    OutOfMemory(u64),
    /// The program printed more than this many bytes.
    TooMuchOutput(usize),
}

enum Printed {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Starts a program on this `input`, ready for `watch`.
pub fn start(command: &mut Command, input: &[u8]) -> io::Result<Child> {
    feed(prepare_to_watch(command), input)
}

/// Sends all that the program will print to this process.
pub fn prepare_to_watch(command: &mut Command) -> &mut Command {
    // A full backtrace has no bound on its length, and no more of the user's lines are shown.
    let is_inherited = !command.get_envs().any(|(name, _)| name == "RUST_BACKTRACE");
    if is_inherited && env::var_os("RUST_BACKTRACE").is_some_and(|style| style == "full") {
        command.env("RUST_BACKTRACE", "1");
    }
    command.stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// Starts a program, and pipes the `input` to it. It stays in our process group, so Ctrl-C ends
/// it too.
pub fn feed(command: &mut Command, input: &[u8]) -> io::Result<Child> {
    // Copying a large input takes time, so it is done before the program can wait for it.
    let input: Vec<u8> = input.to_vec();
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().unwrap();
    // A program need not read all its input, so this write may wait or fail. Neither matters.
    thread::spawn(move || stdin.write_all(&input));
    Ok(child)
}

/// Collects what `child` prints, until it ends or goes beyond one of the `limits`. If it has a
/// `name` and is slow, a note gives that, the lines of `advice`, and its stderr so far.
pub fn watch(mut child: Child, mut name: Option<&str>, advice: &str, limits: Limits) -> Run {
    // This channel holds nothing, so a program can print no faster than the loop below takes it.
    let (sender, printed) = mpsc::sync_channel(0);
    forward(child.stdout.take(), Printed::Stdout, sender.clone());
    forward(child.stderr.take(), Printed::Stderr, sender);

    let (mut stdout, mut stderr) = (Vec::new(), Stderr::default());
    let started = Instant::now();
    let mut memory = Gauge::of(&child, limits.memory_mb);
    let stopped_for: Option<Ending> = loop {
        match printed.recv_timeout(POLL) {
            Ok(Printed::Stdout(bytes)) => stdout.extend(bytes),
            Ok(Printed::Stderr(bytes)) => stderr.extend(bytes),
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes are closed, so nothing more can be printed.
            Err(RecvTimeoutError::Disconnected) if has_ended(&mut child) => break None,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
        }
        if stdout.len() > limits.stdout_bytes {
            break Some(Ending::TooMuchOutput(limits.stdout_bytes));
        }
        memory.read_if_due();
        if memory.shows_runaway(|| stderr.text().contains(PANIC)) {
            break Some(Ending::OutOfMemory(limits.memory_mb));
        }
        if started.elapsed() > limits.time {
            break Some(Ending::OutOfTime(limits.time));
        }
        if let Some(name) = name.take_if(|_| started.elapsed() > NAMED_AFTER) {
            tell_the_user(slow_note(name, advice, limits.time, &stderr));
        }
    };
    let time: Duration = started.elapsed();
    if stopped_for.is_some() {
        child.kill().unwrap();
    }
    // This frees the program's process ID without `child` knowing, so no kill or wait may follow.
    let ended = child.wait4().unwrap();
    Run {
        ending: stopped_for.unwrap_or(Ending::Status(ended.status)),
        stdout: String::from_utf8_lossy(&stdout).into_owned(),
        stderr,
        time,
        // A system that keeps no record, such as Wine, gives 0.
        peak_mb: Some(ended.rusage.maxrss.div_ceil(MB)).filter(|&mb| mb > 0),
    }
}

/// Unlike `try_wait`, this leaves the program's status and its recorded peak for `wait4`.
#[cfg(unix)]
fn has_ended(child: &mut Child) -> bool {
    use rustix::process::{waitid, Pid, WaitId, WaitIdOptions};
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let status = waitid(WaitId::Pid(Pid::from_child(child)), options);
    status.unwrap().is_some()
}

#[cfg(not(unix))]
fn has_ended(child: &mut Child) -> bool {
    child.try_wait().unwrap().is_some()
}

fn slow_note(name: &str, advice: &str, limit: Duration, stderr: &Stderr) -> String {
    let mut note = format!(
        "note: {name} is still running after {NAMED_AFTER:?}. It gets {limit:?}; Ctrl-C ends it.\
         {advice}"
    );
    let printed: String = stderr.to_string();
    if !printed.is_empty() {
        note += &format!("\nSo far on {}", printed.trim_end());
    }
    note.replace('\n', "\n      ")
}

/// Sends on each piece that comes through `pipe`, until either side is gone.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Printed,
    sender: SyncSender<Printed>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut piece = [0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut piece) {
            if sender.send(label(piece[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

/// A test may hold back what `eprintln!` prints, and other tests' lines may split it.
pub fn tell_the_user(line: String) {
    let _ = io::stderr().write_all((line + "\n").as_bytes());
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Status(status) => match status.code() {
                Some(code) => write!(f, "exit status {code}"),
                None if is_killed(status) => {
                    write!(f, "ended by {status}, as when memory runs out")
                }
                None => write!(f, "ended by {status}"),
            },
            Ending::OutOfTime(limit) => write!(f, "ran out of time: still running after {limit:?}"),
            Ending::OutOfMemory(limit) => {
                write!(f, "{}, so it was stopped", above_memory_limit(*limit))
            }
            Ending::TooMuchOutput(limit) => write!(
                f,
                "too much output, so it was stopped: the limit is {limit} bytes, \
                 white space included"
            ),
        }
    }
}

pub fn above_memory_limit(limit_mb: u64) -> String {
    format!("ran out of memory: it held more than the limit of {limit_mb} MB")
}

/// A program that gets SIGKILL has no chance to say why it ends.
#[cfg(unix)]
pub fn is_killed(status: &ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    status.signal() == Some(signal_hook::consts::SIGKILL)
}

#[cfg(not(unix))]
pub fn is_killed(_: &ExitStatus) -> bool {
    false
}
