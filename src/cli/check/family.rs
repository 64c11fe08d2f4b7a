//! Starts a program with a judge's stack, and ends it together with the processes that it started.

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};
use signal_hook::consts::TERM_SIGNALS;
use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

/// All programs share one, since it sets up this whole process: signals, stack limit and orphans.
pub struct Family {
    /// The program's own process group does not get our Ctrl-C, so we must live to end it.
    interrupted: Arc<AtomicBool>,
    /// Children that are not the program's, such as a shell's `>(tee log)`.
    #[cfg(unix)]
    strangers: Vec<i32>,
}

pub fn start(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Programs inherit our limit, in which `None` means unlimited. Windows has no such limit to raise.
#[cfg(unix)]
fn raise_stack_limit() {
    let mut stack = process::getrlimit(Resource::Stack);
    let mib: u64 = env!("STACK_MIB").parse().expect("it is a number");
    let wanted: u64 = stack.maximum.unwrap_or(u64::MAX).min(mib << 20);
    stack.current = stack.current.map(|bytes| bytes.max(wanted));
    let _ = process::setrlimit(Resource::Stack, stack);
}

impl Family {
    pub fn new() -> io::Result<Self> {
        let interrupted: Arc<AtomicBool> = Arc::default();
        let signals = TERM_SIGNALS.iter().copied();
        #[cfg(unix)]
        let signals = signals.chain(hang_up_unless_ignored());
        for signal in signals {
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        #[cfg(unix)]
        raise_stack_limit();
        // Orphans become our children, so even those that leave the group can be found.
        #[cfg(target_os = "linux")]
        if our_children().is_some() {
            let _ = process::set_child_subreaper(Some(process::getpid()));
        }
        Ok(Family {
            interrupted,
            #[cfg(unix)]
            strangers: our_children().unwrap_or_default(),
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// On macOS this spares what has left the process group, and on Windows all but the program.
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

/// `None` on a system without Linux's `/proc`.
#[cfg(unix)]
fn our_children() -> Option<Vec<i32>> {
    let list: String = std::fs::read_to_string("/proc/thread-self/children").ok()?;
    list.split_whitespace().map(|id| id.parse().ok()).collect()
}

/// Catching a SIGHUP that is being ignored would undo `nohup`. Without `/proc` it is left alone.
#[cfg(unix)]
fn hang_up_unless_ignored() -> Option<i32> {
    use signal_hook::consts::SIGHUP;
    let status: String = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask: &str = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    let ignored: u128 = u128::from_str_radix(mask.trim(), 16).ok()?;
    (ignored & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}
