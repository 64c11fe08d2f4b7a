//! The sample runner: `cases` finds the samples, and `sample` runs one and reports on it.
//!
//! `tests/samples.rs` makes a test of each. The runner's own tests are in the `tests` folder here.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod cases;
pub mod sample;

pub mod backtrace;
pub mod binaries;
pub mod difference;
pub mod judge;
pub mod process;
pub mod rerun;
pub mod stderr;

use std::path::Path;

pub const PROBLEMS: [&str; 6] = [
    "plus_or_double",
    "double_once",
    "hide_and_seek_2",
    "hide_and_seek_4",
    "emoticon",
    "make_one",
];

/// This checkout. The build script makes a path from `env!` follow a move or a copy.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}
