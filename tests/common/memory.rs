//! Measures the most RAM that a program holds, which leaves out what it reserves but never uses.
//!
//! Readings during the run stop a runaway. They can miss a brief peak, so the figure that counts is
//! the one that the system has recorded when the program ends.

use std::fs;
use std::process::Child;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading makes the system list its processes, which is too slow to do without a pause.
pub const READ_EVERY: Duration = Duration::from_millis(10);
/// Fewer readings than this give no figure, as much of the run may lie after the last one.
const FEWEST_READINGS: u32 = 5;
/// A program above its limit gets this long to end by itself, so that its verdict and its figure
/// do not depend on when a reading falls.
const TIME_TO_END: Duration = Duration::from_millis(50);
/// A program that has panicked may hold this much more, as printing a backtrace takes tens of MB.
const SPARE_FOR_A_PANIC_MB: u64 = 256;
const MB: u64 = 1 << 20;

/// The most memory that a program held, in MB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peak {
    Measured(u64),
    /// The recorded figure may be the runner's own, so the program may have held far less.
    AtMost(u64),
    Unknown,
}

pub struct Gauge {
    /// Most runs end before the first reading, so they do not pay for this.
    system: Option<System>,
    program: Pid,
    limit_mb: u64,
    last_read: Instant,
    readings: u32,
    highest_mb: u64,
    above_limit_since: Option<Instant>,
}

impl Gauge {
    pub fn of(program: &Child, limit_mb: u64) -> Self {
        Gauge {
            system: None,
            program: Pid::from_u32(program.id()),
            limit_mb,
            last_read: Instant::now(),
            readings: 0,
            highest_mb: 0,
            above_limit_since: None,
        }
    }

    pub fn read_if_due(&mut self) {
        if self.last_read.elapsed() < READ_EVERY {
            return;
        }
        let system: &mut System = self.system.get_or_insert_with(System::new);
        let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[self.program]),
            true,
            only_memory,
        );
        // A program that has just ended is not found, or holds nothing.
        if let Some(bytes @ 1..) = system.process(self.program).map(|found| found.memory()) {
            self.readings += 1;
            self.highest_mb = self.highest_mb.max(bytes.div_ceil(MB));
        }
        self.last_read = Instant::now();
        if self.highest_mb > self.limit_mb {
            self.above_limit_since.get_or_insert(self.last_read);
        }
    }

    /// Whether the program must be stopped.
    pub fn shows_runaway(&self, has_panicked: impl Fn() -> bool) -> bool {
        let Some(since) = self.above_limit_since else {
            return false;
        };
        let excess_mb: u64 = self.highest_mb - self.limit_mb;
        since.elapsed() > TIME_TO_END && (excess_mb > SPARE_FOR_A_PANIC_MB || !has_panicked())
    }

    /// The peak of a program that has ended, and for which the system gives `recorded_bytes`.
    pub fn peak(&self, recorded_bytes: u64) -> Peak {
        let recorded_mb: u64 = recorded_bytes.div_ceil(MB).max(self.highest_mb);
        if recorded_bytes > inherited_peak_bytes() {
            Peak::Measured(recorded_mb)
        } else if self.readings >= FEWEST_READINGS || self.highest_mb > self.limit_mb {
            Peak::Measured(self.highest_mb)
        } else if recorded_bytes > 0 {
            Peak::AtMost(recorded_mb)
        } else {
            // A system that keeps no record, such as Wine, gives 0.
            Peak::Unknown
        }
    }
}

/// Linux starts a program's recorded peak at the peak of the process that started it, which is
/// this one. `getrusage` would not do here, as its figure for this process starts at Cargo's.
fn inherited_peak_bytes() -> u64 {
    if !cfg!(target_os = "linux") {
        return 0;
    }
    let status: String = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line: Option<&str> = status.lines().find(|line| line.starts_with("VmHWM:"));
    let kib: Option<u64> = line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok());
    // Without our own peak, any recorded figure could be ours.
    kib.map_or(u64::MAX, |kib| kib << 10)
}
