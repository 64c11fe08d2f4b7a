//! Turn A into B in the fewest moves of x+1 and 2x, staying within 1..=100.
//!
//! A state is the current value. The statement itself bounds it, so nothing is pruned. Both
//! moves only go up, so a B below A is out of reach.
//!
//! Complexity: O(V) time and memory for V = 100 values.

use crate::bfs;
use std::ops::RangeInclusive;

const MAX: i32 = 100;

/// The numbers to read, and their bounds.
pub const INPUT: [(&str, RangeInclusive<i32>); 2] = [("A", 1..=MAX), ("B", 1..=MAX)];

/// The values after x+1 and after 2x.
pub fn moves(x: i32) -> [i32; 2] {
    [x + 1, 2 * x]
}

/// The fewest moves from `a` to `b`, if there is a way.
pub fn solve(a: i32, b: i32) -> Option<usize> {
    // The queue drops a value that it has had before, or that is above MAX.
    let mut queue = bfs::Queue::new(MAX);
    queue.push(a, 0);
    while let Some((x, distance)) = queue.pop() {
        if x == b {
            return Some(distance);
        }
        for next in moves(x) {
            queue.push(next, distance + 1);
        }
    }
    None
}

/// The same search, with its layers and routes kept.
pub fn search(a: i32, b: i32) -> bfs::Search<i32> {
    bfs::search(a, MAX, moves, |x, _| x == b)
}

/// The number to print: -1 stands for no way.
pub fn output(fewest: Option<usize>) -> i64 {
    fewest.map_or(-1, |count| count as i64)
}
