//! BOJ 12851 숨바꼭질 2: the least time from N to K by x-1, x+1 and 2x, and how many ways take
//! that time. A way is a sequence of moves, so 1 → 2 has two: +1 and ×2.

use super::hide_and_seek;
use super::hide_and_seek::undo_moves;
use super::hide_and_seek::MAX;
use crate::bfs::Search;
use std::collections::VecDeque;

pub use super::hide_and_seek::INPUT;

/// The textbook method: search forward from `n`, and give (least time, fastest ways) to `k`.
///
/// A position's ways are the sum of the ways of all that move to it from one layer earlier. So a
/// position is queued once, but every arrival on its own layer counts. By the time it leaves the
/// queue, the layer before it is finished and its count is whole.
///
/// # Complexity
///
/// O(V) time and memory for V = 100,001 positions. [`hide_and_seek`] shows why those are enough.
pub fn textbook(n: i32, k: i32) -> (usize, u64) {
    let mut time: Vec<Option<usize>> = vec![None; MAX as usize + 1];
    let mut ways: Vec<u64> = vec![0; MAX as usize + 1];
    time[n as usize] = Some(0);
    ways[n as usize] = 1;
    let mut queue = VecDeque::from([(n, 0)]);
    loop {
        let (x, now) = queue.pop_front().expect("walking reaches any K");
        let here = x as usize;
        if x == k {
            return (now, ways[here]);
        }
        for y in [x - 1, x + 1, 2 * x] {
            if !(0..=MAX).contains(&y) {
                continue;
            }
            let next = y as usize;
            if time[next].is_none() {
                time[next] = Some(now + 1);
                queue.push_back((y, now + 1));
            }
            if time[next] == Some(now + 1) {
                ways[next] += ways[here];
            }
        }
    }
}

/// Going faster: (least time, fastest ways) from a short search backward from `k`.
///
/// A straight walk offers no choice, and routes that end their walk at different positions
/// differ, so the ways from those positions add up.
///
/// # Complexity
///
/// Under 1,000 states. [`hide_and_seek`] has the proof.
pub fn solve(n: i32, k: i32) -> (usize, u64) {
    let (search, nearest) = hide_and_seek::search(n, k);
    let (_, searched) = search.goal().expect("it stops at N or at its last layer");
    let walk: usize = n.abs_diff(nearest[0]) as usize;
    let ways: u64 = nearest.iter().map(|&x| ways_from(&search, x)).sum();
    (walk + searched, ways)
}

/// How many fastest ways lead from `x` to the K that `search` started at.
pub fn ways_from(search: &Search<i32>, x: i32) -> u64 {
    search.ways(x, undo_moves).expect("3^34 fits in u64")
}

/// The time, then the ways on a line of their own.
pub fn output((time, ways): (usize, u64)) -> String {
    format!("{time}\n{ways}")
}
