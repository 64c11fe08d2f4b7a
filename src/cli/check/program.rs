//! Runs a user's program once, within limits of time and memory for its output.

use super::family::Family;
use signal_hook::consts::TERM_SIGNALS;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

const MAX_STDOUT: usize = 8 << 20;
const KEPT_STDERR: usize = 4 << 10;

pub struct Program {
    command: Command,
    family: Family,
    time_limit: Duration,
    /// The program's own process group does not get our Ctrl-C, so we pass the end on.
    interrupted: Arc<AtomicBool>,
}

pub struct Run {
    pub stdout: String,
    /// The end of stderr after a crash; otherwise empty.
    pub crash_stderr: String,
    /// The verdict and its reason, if the run failed whatever it printed.
    pub fault: Option<(&'static str, String)>,
}

impl Program {
    pub fn new(name: &OsString, args: &[&OsString], time_limit: Duration) -> Result<Self, String> {
        let mut command = Command::new(name);
        command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let family = Family::new(&mut command);

        let interrupted: Arc<AtomicBool> = Arc::default();
        let signals = TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            signal_hook::flag::register(signal, interrupted.clone())
                .map_err(|error| format!("cannot watch for Ctrl-C: {error}"))?;
        }
        Ok(Program {
            command,
            family,
            time_limit,
            interrupted,
        })
    }

    pub fn run(&mut self, input: &str) -> Result<Run, String> {
        let mut child: Child = self
            .command
            .spawn()
            .map_err(|error| format!("cannot run {:?}: {error}", self.command.get_program()))?;
        let stdout = Capture::start(
            child
                .stdout
                .take()
                .expect("piped")
                .take(MAX_STDOUT as u64 + 1),
            usize::MAX,
        );
        let stderr = Capture::start(child.stderr.take().expect("piped"), KEPT_STDERR);
        // A few bytes never fill the pipe, and the program is free not to read them.
        let _ = child
            .stdin
            .take()
            .expect("piped")
            .write_all(input.as_bytes());

        let waited: io::Result<Option<ExitStatus>> = self.wait(&mut child);
        self.family.end(&mut child);
        let status = waited.map_err(|error| format!("the check stopped: {error}"))?;
        let (stdout, stderr) = (stdout.finish(), stderr.finish());

        let mut crash_stderr = String::new();
        let fault = match status {
            _ if stdout.len() > MAX_STDOUT => Some((
                "too much output",
                format!("more than {} MiB", MAX_STDOUT >> 20),
            )),
            None => Some((
                "time limit",
                format!("still running after {:?}", self.time_limit),
            )),
            Some(status) if !status.success() => {
                crash_stderr = String::from_utf8_lossy(&stderr).into_owned();
                Some(("runtime error", format!("ended with {status}")))
            }
            Some(_) => None,
        };
        let stdout: String = String::from_utf8_lossy(&stdout).into_owned();
        Ok(Run {
            stdout,
            crash_stderr,
            fault,
        })
    }

    /// `None` at the time limit.
    fn wait(&self, child: &mut Child) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        while !self.interrupted.load(Ordering::Relaxed) {
            let left: Duration = self.time_limit.saturating_sub(started.elapsed());
            let status = child.wait_timeout(left.min(Duration::from_millis(50)))?;
            if status.is_some() || left.is_zero() {
                return Ok(status);
            }
        }
        Err(io::Error::other("interrupted"))
    }
}

/// The last bytes of a pipe that a thread is draining.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    ended: mpsc::Receiver<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, kept: usize) -> Self {
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let (done, ended) = mpsc::channel();
        let wanted = Arc::downgrade(&bytes);
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let (Ok(length @ 1..), Some(bytes)) = (pipe.read(&mut chunk), wanted.upgrade()) {
                let mut bytes = bytes.lock().expect("no holder panics");
                bytes.extend_from_slice(&chunk[..length]);
                let excess: usize = bytes.len().saturating_sub(kept);
                bytes.drain(..excess);
            }
            let _ = done.send(());
        });
        Capture { bytes, ended }
    }

    fn finish(self) -> Vec<u8> {
        // A child that could not be ended may hold the pipe open for ever.
        let _ = self.ended.recv_timeout(Duration::from_millis(500));
        std::mem::take(&mut self.bytes.lock().expect("no holder panics"))
    }
}
