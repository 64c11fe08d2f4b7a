//! Reads how much RAM a running program holds, so that a runaway can be stopped.
//!
//! What a program reserves but never uses does not count. Readings can miss a brief peak, so they
//! give no figure: the system records that.

use std::process::Child;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading makes the system list its processes, which is too slow to do without a pause.
const READ_EVERY: Duration = Duration::from_millis(10);
/// A program that is found above its limit gets this long to end by itself. If it does, its
/// output can be judged, and its peak is that of a whole run.
const TIME_TO_END: Duration = Duration::from_millis(50);
/// A program that has panicked may hold this much more, as printing a backtrace takes tens of MB.
const SPARE_FOR_A_PANIC_MB: u64 = 256;
pub const MB: u64 = 1 << 20;

pub struct Gauge {
    /// Most runs end before the first reading, so they do not pay for this.
    system: Option<System>,
    program: Pid,
    limit_mb: u64,
    last_read: Instant,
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
        // A program that has just ended is not found.
        if let Some(found) = system.process(self.program) {
            self.highest_mb = self.highest_mb.max(found.memory().div_ceil(MB));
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
}
