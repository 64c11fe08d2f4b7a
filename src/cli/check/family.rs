//! Ends a program together with the processes that it started.

#[cfg(unix)]
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::process::{Child, Command};

pub struct Family {
    /// Children that are not the program's, such as a shell's `>(tee log)`.
    strangers: Vec<i32>,
}

impl Family {
    pub fn new(command: &mut Command) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let strangers: Option<Vec<i32>> = our_children();
        // Orphans become our children, so even those that leave the group can be found.
        #[cfg(target_os = "linux")]
        if strangers.is_some() {
            let _ = process::set_child_subreaper(Some(process::getpid()));
        }
        Family {
            strangers: strangers.unwrap_or_default(),
        }
    }

    /// Errors are dropped: they mean that a process is gone already, or is not ours to end.
    pub fn end(&self, program: &mut Child) {
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(program), Signal::KILL);
        let _ = program.kill();
        let _ = program.wait();
        #[cfg(unix)]
        while self.end_an_orphan().is_some() {}
    }

    #[cfg(unix)]
    fn end_an_orphan(&self) -> Option<()> {
        let id: i32 = our_children()?
            .into_iter()
            .find(|id| !self.strangers.contains(id))?;
        let orphan: Pid = Pid::from_raw(id)?;
        process::kill_process(orphan, Signal::KILL).ok()?;
        process::waitpid(Some(orphan), WaitOptions::empty())
            .ok()
            .map(drop)
    }
}

/// Only Linux tells.
fn our_children() -> Option<Vec<i32>> {
    let list: String = std::fs::read_to_string("/proc/thread-self/children").ok()?;
    list.split_whitespace().map(|id| id.parse().ok()).collect()
}
