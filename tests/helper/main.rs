//! The `fewest` helper, run as a user runs it.

#[path = "../common/mod.rs"]
mod common;
mod pasting;

mod check;
#[cfg(unix)]
mod check_own;
mod explain;
mod next_problems;
mod paste;
mod paste_own;
mod readme;
mod stand_ins;
