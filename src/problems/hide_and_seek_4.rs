//! BOJ 13913 숨바꼭질 4: the least time from N to K, and any one fastest route.
//!
//! [`hide_and_seek`] gives the state, the bounds and the search's complexity.
//! The route adds O(N) time.

use super::hide_and_seek;

pub use hide_and_seek::INPUT;

/// The least time, and the positions from `n` to `k`.
pub fn solve(n: i32, k: i32) -> (usize, impl Iterator<Item = i32>) {
    let (search, nearest) = hide_and_seek::search(n, k);
    let gap: i32 = nearest[0] - n;
    let walk = (0..gap.abs()).map(move |i| n + i * gap.signum());
    let rest: Vec<i32> = search.route(nearest[0]).expect("it was reached");
    let time: usize = walk.len() + rest.len() - 1;
    (time, walk.chain(rest.into_iter().rev()))
}
