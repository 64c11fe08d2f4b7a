//! The `fewest` helper, run as a user runs it.
//!
//! Users run `cargo test` for the samples. So beyond one trial of each subcommand, a test that
//! takes more than about 0.2 s is named `long_…` and ignored. `cargo long-test` runs those.

#[path = "../common/mod.rs"]
mod common;
mod pasting;
#[path = "../sample_runner/mod.rs"]
mod sample_runner;

mod check;
#[cfg(unix)]
mod check_notes;
#[cfg(unix)]
mod check_own;
#[cfg(unix)]
mod check_rules;
#[cfg(unix)]
mod check_truth;
#[cfg(unix)]
mod checker;
#[cfg(unix)]
mod checker_habits;
mod explain;
mod next_problems;
mod paste;
mod paste_checkout;
mod paste_circles;
mod paste_dbg;
mod paste_features;
mod paste_library;
mod paste_output;
mod paste_own;
mod paste_probes;
mod paste_real_crates;
mod paste_source;
mod queue_warning;
mod readme;
mod stand_ins;
mod stand_ins_lacking;
