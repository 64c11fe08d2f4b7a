//! From N reach K by x-1, x+1 or 2x. A state is a position.
//!
//! After a doubling, a fastest route never walks twice in a row: one step before the doubling
//! goes as far. So it stays in 0..=100000 (below 0 gains nothing; doubling past the end takes
//! two steps back) and doubles at most 17 times (2^17 > 100000), all within its last 34 moves.
//! Before those it walks straight. So we search 34 layers backward from K, and walk from N to
//! the last one.
//!
//! Complexity: O(log² K) states, under 1,000.

use crate::bfs::{self, Search};
use std::ops::RangeInclusive;

const MAX: i32 = 100_000;
const LAST_MOVES: usize = 34;

/// The numbers to read, and their bounds.
pub const INPUT: [(&str, RangeInclusive<i32>); 2] = [("N", 0..=MAX), ("K", 0..=MAX)];

/// Undoes x+1, x-1 and 2x. No doubling gives an odd `x`, so there it stays put.
pub(super) fn undo_moves(x: i32) -> [i32; 3] {
    [x - 1, x + 1, if x % 2 == 0 { x / 2 } else { x }]
}

/// Searches backward from `k`. Also gives the last layer's positions nearest to `n`:
/// `n` itself, or the one or two to walk to.
pub fn search(n: i32, k: i32) -> (Search<i32>, Vec<i32>) {
    let search = bfs::search(k, MAX, undo_moves, |x, d| x == n || d == LAST_MOVES);
    let mut nearest: Vec<i32> = search.layers().last().unwrap_or(&[]).to_vec();
    let walk: Option<i32> = nearest.iter().map(|x| (x - n).abs()).min();
    nearest.retain(|x| Some((x - n).abs()) == walk);
    (search, nearest)
}
