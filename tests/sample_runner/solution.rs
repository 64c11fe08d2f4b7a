//! What a sample is run on: a solution's programs, and the options that they are built and run with.

use crate::common::process::{MEMORY_LIMIT_MB, TIME_LIMIT};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Solution {
    /// Cargo's name for it, which is also that of its folder in `samples`.
    pub binary: String,
    pub program: PathBuf,
    /// If the binary has a checker, this is its program, or the reason why none was built.
    pub checker: Option<Result<PathBuf, String>>,
    pub options: Options,
}

impl Solution {
    /// A `program` that stands for `binary` in the running test, and has no checker.
    pub fn new(binary: &str, program: &Path) -> Self {
        Solution {
            binary: binary.into(),
            program: program.into(),
            checker: None,
            options: Options::of_this_test(),
        }
    }
}

pub struct Options {
    /// `cargo samples` runs only the samples whose names hold this.
    pub filter: String,
    pub is_release: bool,
    /// As Cargo's `--features` takes them.
    pub features: String,
    /// The limits are for the solution on one sample. A checker has its own.
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
}

impl Options {
    /// `cargo test` builds the binaries with the same options as the running test.
    pub fn of_this_test() -> Self {
        Options {
            filter: String::new(),
            is_release: env!("BUILD_PROFILE") == "release",
            features: env!("ENABLED_FEATURES").into(),
            time_limit: TIME_LIMIT,
            memory_limit_mb: MEMORY_LIMIT_MB,
        }
    }
}
