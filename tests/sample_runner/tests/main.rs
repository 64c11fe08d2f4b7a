//! The sample runner, on samples and programs that are made to try it.

#[path = "../../common/mod.rs"]
mod common;

mod builds;
mod cases;
mod conditions;
mod learner;
mod limits;
mod reports;
