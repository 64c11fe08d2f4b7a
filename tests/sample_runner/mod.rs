//! The sample runner: `cases` finds the samples, and `sample` runs one and reports on it.
//!
//! `tests/samples.rs` makes a test of each. The runner's own tests are in the `tests` folder here.

// Each test file uses its own part of this module.
#![allow(dead_code)]

pub mod cases;
pub mod sample;

pub mod checker;
pub mod difference;
pub mod judge;
pub mod rerun;
pub mod slow;
pub mod wrong_outputs;
