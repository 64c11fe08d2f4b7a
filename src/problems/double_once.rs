//! Turn A into B in the fewest moves of x+1 and at most one 2x, staying within 1..=100.
//!
//! The value alone no longer tells which moves are left, so a state is (value, doubling used).
//! The same value can be reached twice, once with each flag, and B counts with either. The
//! statement itself bounds the value, so nothing is pruned.
//!
//! Complexity: O(V) time and memory for the 2V states of V = 100 values.

use crate::bfs;
use std::ops::RangeInclusive;

const MAX: i32 = 100;

/// The numbers to read, and their bounds.
pub const INPUT: [(&str, RangeInclusive<i32>); 2] = [("A", 1..=MAX), ("B", 1..=MAX)];

/// The states after x+1 and, while it is still allowed, after 2x.
pub fn moves((x, doubled): (i32, bool)) -> Vec<(i32, bool)> {
    if doubled {
        vec![(x + 1, true)]
    } else {
        vec![(x + 1, false), (2 * x, true)]
    }
}

/// The fewest moves from `a` to `b`, if there is a way.
pub fn solve(a: i32, b: i32) -> Option<usize> {
    let mut queue = bfs::Queue::new((MAX, true));
    queue.push((a, false), 0);
    while let Some(((x, doubled), distance)) = queue.pop() {
        if x == b {
            return Some(distance);
        }
        for next in moves((x, doubled)) {
            queue.push(next, distance + 1);
        }
    }
    None
}

/// The same search, with its layers and routes kept.
pub fn search(a: i32, b: i32) -> bfs::Search<(i32, bool)> {
    bfs::search((a, false), (MAX, true), moves, |(x, _), _| x == b)
}

/// The number to print: -1 stands for no way.
pub fn output(fewest: Option<usize>) -> i64 {
    fewest.map_or(-1, |count| count as i64)
}
