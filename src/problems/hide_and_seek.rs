//! The bounds and the shortcut of both hide-and-seek problems.
//!
//! # The shape of a fastest route
//!
//! From N reach K by doublings, and by steps of x-1 or x+1. In a fastest route, a step is never
//! followed by its opposite. Nor is a doubling followed by two steps, since one step before the
//! doubling goes as far. So the route is a straight walk, then doublings with at most one step
//! after each.
//!
//! # Why 0..=100000 is enough
//!
//! A route that goes below 0 leaves from 0 and comes back to 0, which wastes moves. One that goes
//! above 100000 comes back by the step 100001 → 100000. That step is not in the opening walk,
//! which would go down from N. Nor does it follow a doubling, because 100001 is odd. (With a
//! bound of 99999, the route 50000 → 100000 → 99999 would be lost.)
//!
//! # Going faster
//!
//! Doubling 0 is no use, and 1 → 2 → 1 is a circle, so the first doubling and its step end on 2
//! or more. From there each one leads to at least 2x - 1, and so at least doubles x - 1. As
//! 2^17 > 100000, at most 16 more follow. The 17 doublings and their steps thus lie within the
//! last 34 moves, and whatever comes earlier is a straight walk.
//!
//! So we search only 34 layers, backward from K. If N is not among them, each fastest route walks
//! from N to the last layer, and takes 34 moves from there. The shortest walks end on the
//! positions nearest to N: one, or one on each side.
//!
//! Complexity: O(log² K) states, under 1,000.

use crate::bfs;
use std::ops::RangeInclusive;

/// No fastest route leaves 0..=MAX: a detour below 0 is wasted, and a doubling past this even
/// bound needs two steps back, where one step before it would do.
pub(super) const MAX: i32 = 100_000;

/// After its opening walk, a fastest route has at most 17 doublings (2^17 > MAX), each followed
/// by at most one step.
const LAST_MOVES: usize = 34;

/// The numbers to read, and their bounds.
pub const INPUT: [(&str, RangeInclusive<i32>); 2] = [("N", 0..=MAX), ("K", 0..=MAX)];

/// Undoes x+1, x-1 and 2x. No doubling gives an odd `x`, so there it stays put.
pub(super) fn undo_moves(x: i32) -> [i32; 3] {
    [x - 1, x + 1, if x % 2 == 0 { x / 2 } else { x }]
}

/// Searches backward from `k`. Also gives the last layer's positions nearest to `n`:
/// `n` itself, or the one or two to walk to.
pub fn search(n: i32, k: i32) -> (bfs::Search<i32>, Vec<i32>) {
    let search = bfs::search(k, MAX, undo_moves, |x, d| x == n || d == LAST_MOVES);
    let mut nearest: Vec<i32> = search.layers().last().unwrap_or(&[]).to_vec();
    let walk: Option<i32> = nearest.iter().map(|x| (x - n).abs()).min();
    nearest.retain(|x| Some((x - n).abs()) == walk);
    (search, nearest)
}
