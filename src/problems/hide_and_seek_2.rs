//! BOJ 12851 숨바꼭질 2: the least time from N to K, and how many ways take that time.
//!
//! A way is a sequence of moves, so 1 → 2 has two: +1 and ×2. A straight walk adds no choice,
//! so we add up the ways from the walk's possible ends. [`hide_and_seek`] gives the state, the
//! bounds and the complexity.

use super::hide_and_seek::{self, undo_moves};
use crate::bfs::Search;

pub use hide_and_seek::INPUT;

/// How many fastest ways lead from `x` to the K that `search` started at.
pub fn ways_from(search: &Search<i32>, x: i32) -> u64 {
    search.ways(x, undo_moves).expect("3^34 fits in u64")
}

/// The least time from `n` to `k`, and the number of fastest ways.
pub fn solve(n: i32, k: i32) -> (usize, u64) {
    let (search, nearest) = hide_and_seek::search(n, k);
    let walk: usize = n.abs_diff(nearest[0]) as usize;
    let ways: u64 = nearest.iter().map(|&x| ways_from(&search, x)).sum();
    (walk + search.layers().count() - 1, ways)
}
