//! The crates that a paste turns into modules.

/// A crate may use those after it.
pub const CRATES: [&str; 3] = ["fewest", "proconio", "itertools"];
