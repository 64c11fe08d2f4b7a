//! Solutions to "fewest moves" problems, written to be read.
//!
//! Each binary reads numbers with [`io`], hands them to its module in [`problems`] and prints
//! the answer. Begin with [`bfs`], which teaches the method and solves your next problem.

#![warn(missing_docs)]

pub mod bfs;
pub mod io;
pub mod problems;
