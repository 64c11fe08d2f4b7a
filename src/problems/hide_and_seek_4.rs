//! BOJ 13913 숨바꼭질 4: the least time from N to K by x-1, x+1 and 2x, and one fastest route.

use super::hide_and_seek;
use super::hide_and_seek::MAX;
use std::collections::VecDeque;
use std::fmt;

pub use super::hide_and_seek::INPUT;

/// The textbook method: search forward from `n`, and give (least time, positions up to `k`).
///
/// Each position remembers its parent, the position that reached it first. A parent lies one
/// layer earlier, so the parents lead from `k` back to `n` along a fastest route.
///
/// # Complexity
///
/// O(V) time and memory for V = 100,001 positions. [`hide_and_seek`] shows why those are enough.
pub fn textbook(n: i32, k: i32) -> (usize, Vec<i32>) {
    let mut parent: Vec<Option<i32>> = vec![None; MAX as usize + 1];
    parent[n as usize] = Some(n);
    let mut queue = VecDeque::from([n]);
    while parent[k as usize].is_none() {
        let x: i32 = queue.pop_front().expect("walking reaches any K");
        for next in [x - 1, x + 1, 2 * x] {
            if (0..=MAX).contains(&next) && parent[next as usize].is_none() {
                parent[next as usize] = Some(x);
                queue.push_back(next);
            }
        }
    }
    let mut route: Vec<i32> = vec![k];
    let mut x: i32 = k;
    while x != n {
        x = parent[x as usize].expect("it was reached");
        route.push(x);
    }
    route.reverse();
    (route.len() - 1, route)
}

/// Going faster: walk from `n` to the end of a short search backward from `k`.
///
/// # Complexity
///
/// Under 1,000 states, and O(N) time for the walk. [`hide_and_seek`] has the proof.
pub fn solve(n: i32, k: i32) -> (usize, impl Iterator<Item = i32>) {
    let (search, nearest) = hide_and_seek::search(n, k);
    let gap: i32 = nearest[0] - n;
    let walk = (0..gap.abs()).map(move |i| n + i * gap.signum());
    let rest: Vec<i32> = search.route(nearest[0]).expect("it was reached");
    let time: usize = walk.len() + rest.len() - 1;
    (time, walk.chain(rest.into_iter().rev()))
}

/// The time, then the route on a line of its own.
pub fn output((time, route): (usize, impl IntoIterator<Item = i32>)) -> impl fmt::Display {
    use itertools::Itertools;
    TwoLines(time, route.into_iter().format(" "))
}

/// Unlike a `String`, it never holds a long route whole.
struct TwoLines<T>(usize, T);

impl<T: fmt::Display> fmt::Display for TwoLines<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.0, self.1)
    }
}
