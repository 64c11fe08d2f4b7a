//! Builds the small programs that the runner is tried on.

use crate::common::files::write;
use std::path::{Path, PathBuf};

/// Tests run side by side, so each program needs a `name` of its own.
pub fn build(name: &str, source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    write(&folder, &format!("{name}.rs"), source);
    let [source, program] = ["rs", "exe"].map(|ending| folder.join(format!("{name}.{ending}")));
    let mut rustc = assert_cmd::Command::new("rustc");
    rustc
        .arg("--edition=2021")
        .arg(source)
        .arg("-o")
        .arg(&program);
    rustc.assert().success();
    program
}
