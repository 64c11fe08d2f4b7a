//! Asks a user's checker about an output, as `fewest check --checker` does.

use crate::common::process::{self, Ending, Limits};
use crate::common::stderr::{both_ends, SHOWN_LINES};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// The checker of the binary `maze` is the binary `maze_checker`.
pub const SUFFIX: &str = "_checker";
const MAX_PRINTED_BYTES: usize = 1 << 20;

/// `texts` are the input, the output and the sample's answer.
pub fn ask(checker: &Path, texts: [&str; 3], time: Duration) -> Result<(), String> {
    let name = checker.file_stem().unwrap().to_string_lossy();
    let cannot_run = |error| format!("cannot run the checker {name}: {error}");
    let folder = tempfile::tempdir().map_err(cannot_run)?;
    let mut command = Command::new(checker);
    for (file, text) in ["input", "output", "answer"].into_iter().zip(texts) {
        let file = folder.path().join(file);
        fs::write(&file, text).map_err(cannot_run)?;
        command.arg(file);
    }
    let child = process::start(&mut command, b"").map_err(cannot_run)?;
    let stdout_bytes = MAX_PRINTED_BYTES;
    let run = process::watch(child, &name, Limits { time, stdout_bytes });
    let verdict = match run.ending {
        Ending::Status(status) if status.success() => return Ok(()),
        Ending::Status(status) if matches!(status.code(), Some(1 | 2)) => {
            format!("the checker {name} rejects the output")
        }
        ending => format!(
            "the checker {name} is at fault: {ending}\nIt must exit with 0 to accept, or 1 to reject."
        ),
    };
    let said = run.stdout.trim().lines().take(SHOWN_LINES);
    let said: String = said.map(|line| both_ends(line) + "\n").collect();
    let stderr = match run.stderr.to_string().as_str() {
        "" => String::new(),
        shown => format!("the checker's {shown}"),
    };
    Err(format!("{verdict}\n{said}{stderr}").trim_end().to_string())
}
