//! The sample runner, on samples and programs that are made to try it.

#[path = "../../common/mod.rs"]
mod common;
mod programs;
mod project;
#[path = "../mod.rs"]
mod sample_runner;

mod builds;
mod cases;
mod checkers;
mod command;
mod conditions;
mod learner;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod reports;
mod trials;
