//! The `fewest` helper's subcommands. They use the problems; nothing uses them.

pub mod catalog;
pub mod check;
pub mod explain;
mod judge;
pub mod paste;
