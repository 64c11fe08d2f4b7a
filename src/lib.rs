//! Solutions to "fewest moves" problems, written to be read.
//!
//! Each binary reads numbers with [`io`], hands them to its module in [`problems`] and prints
//! the answer. Begin with [`bfs`], which teaches the method and solves your next problem.

pub mod problems;

// A paste keeps this order, in which each module comes before those that serve it.
pub mod bfs;
pub mod io;
