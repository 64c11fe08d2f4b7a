//! The sample runner: `cases` finds the samples, `sample` runs one, and `verdict` reports on it.
//!
//! `tests/samples.rs` makes a test of each. The `command` folder here holds `cargo samples`, which
//! runs those of one binary, and the `tests` folder holds the runner's own tests.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod cases;
pub mod sample;
pub mod solution;

mod advice;
pub mod checker;
pub mod difference;
pub mod job;
pub mod judge;
pub mod rerun;
mod verdict;

// A checker is tested by the same rules as under `fewest check`.
#[path = "../../src/cli/check/lengths.rs"]
mod lengths;
#[path = "../../src/cli/check/lines.rs"]
mod lines;
#[path = "../../src/cli/check/trials.rs"]
pub mod trials;
#[path = "../../src/cli/check/wrong_outputs.rs"]
mod wrong_outputs;
