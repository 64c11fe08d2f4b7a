//! Runs one sample as a judge would, and says why it fails.

use super::difference::{beginnings, side_by_side};
use super::process::{self, Ending, Limits, TIME_LIMIT};
use super::{judge::judge, root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::{env, fs};

/// An output may be twice as long as the expected one and this much more, since a right one may
/// have other line ends, trailing spaces or another route.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

pub struct Sample {
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Sample {
    /// Pipes the sample through `program`, which stands for `binary`.
    pub fn run(&self, binary: &str, program: &Path) -> Result<(), String> {
        let (input, expected) = (read(&self.input)?, read(&self.output)?);
        static STACK: Once = Once::new();
        STACK.call_once(raise_stack_limit);
        let mut command = Command::new(program);
        // A full backtrace has no bound on its length, and no more of the user's lines are shown.
        if env::var_os("RUST_BACKTRACE").is_some_and(|style| style == "full") {
            command.env("RUST_BACKTRACE", "1");
        }
        let child = process::start(&mut command, input.as_bytes())
            .map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        let name = self.input.strip_prefix(root()).unwrap_or(&self.input);
        let limits = Limits {
            time: TIME_LIMIT,
            stdout_bytes: 2 * expected.len() + SPARE_OUTPUT_BYTES,
        };
        let run = process::watch(child, &name.to_string_lossy(), limits);
        // Even if the sample passes, since that is when a wrong solution gets submitted.
        if let Some(warning) = &run.stderr.bfs_warning {
            process::tell_the_user(format!("{}: {warning}", name.display()));
        }

        let verdict = match &run.ending {
            Ending::Status(status) if status.success() => {
                judge(binary, &input, &expected, &run.stdout)
            }
            // Rust aborts with these words when it can get no more memory.
            Ending::Status(_) if run.stderr.text().contains("memory allocation of") => {
                Err("ran out of memory. Is a state queued more than once?".to_string())
            }
            ending => Err(ending.to_string()),
        };
        let outputs = || match run.ending {
            Ending::TooMuchOutput(_) => beginnings(&expected, &run.stdout),
            _ => side_by_side(&expected, &run.stdout),
        };
        verdict.map_err(|reason| format!("{reason}\n{}{}", run.stderr, outputs()))
    }
}

/// Gives the programs that this process starts a judge's stack, far more than a shell's.
/// Windows has no such limit to raise; see `src/build_script/stack.rs`.
fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{getrlimit, setrlimit, Resource};
        let mut stack = getrlimit(Resource::Stack);
        let mib: u64 = env!("STACK_MIB").parse().unwrap();
        let wanted = stack.maximum.unwrap_or(u64::MAX).min(mib << 20);
        stack.current = stack.current.map(|bytes| bytes.max(wanted));
        // If the system refuses, most samples still run.
        let _ = setrlimit(Resource::Stack, stack);
    }
}

fn read(file: &Path) -> Result<String, String> {
    match fs::read_to_string(file) {
        Ok(saved) => Ok(as_on_a_judge(&saved)),
        Err(error) => Err(format!("cannot read {}: {error}", file.display())),
    }
}

/// Whatever an editor saved, a judge's text has no byte-order mark, and each line ends with LF.
pub fn as_on_a_judge(saved: &str) -> String {
    let unmarked = saved.trim_start_matches('\u{feff}');
    let mut text = unmarked.replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}
