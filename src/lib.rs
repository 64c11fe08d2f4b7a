//! Solutions to "fewest moves" problems, written to be read.
//!
//! Each binary reads numbers with [`io`], hands them to its module in [`problems`] and prints
//! the answer. The searches all run on [`bfs`], whose example shows how to solve a new problem.

#![warn(missing_docs)]

pub mod bfs;
pub mod io;
pub mod problems;
