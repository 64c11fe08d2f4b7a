//! Follows how much memory a running program holds.
//!
//! That is its resident memory: the pages that it has touched, not those that it has only reserved.

use std::process::Child;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading makes the system list its processes, which is too slow to do without a pause.
pub const READ_EVERY: Duration = Duration::from_millis(10);
/// With fewer, much of a run may lie after its last reading.
pub const FEWEST_READINGS: u32 = 5;
const MB: u64 = 1 << 20;

pub struct Gauge {
    /// Most runs end before the first reading, so they do not pay for this.
    system: Option<System>,
    program: Pid,
    last_read: Instant,
    readings: u32,
    pub highest_mb: u64,
}

impl Gauge {
    pub fn of(program: &Child) -> Self {
        Gauge {
            system: None,
            program: Pid::from_u32(program.id()),
            last_read: Instant::now(),
            readings: 0,
            highest_mb: 0,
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
    }

    /// `None` if the run was too short to be measured.
    pub fn peak_mb(&self) -> Option<u64> {
        (self.readings >= FEWEST_READINGS).then_some(self.highest_mb)
    }
}
