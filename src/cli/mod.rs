//! The `fewest` helper's subcommands. They use the problems; nothing uses them.

pub mod arguments;
pub mod catalog;
pub mod check;
mod embedded;
pub mod explain;
pub mod output;
pub mod paste;
mod scratch;
mod seconds;
