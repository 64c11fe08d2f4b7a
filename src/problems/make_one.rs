//! BOJ 1463 1로 만들기: turn N into 1 in the fewest moves of ÷3, ÷2 (when they divide) and -1.
//! BOJ 27440 1로 만들기 3 asks the same up to 10^18.
//!
//! A state is the current number n, and d(n) is the fewest moves from it. Subtracting only
//! serves to reach the nearest multiple of 2 or 3: going on to the next multiple costs 2 or 3
//! moves, where one move after the division does the same. So for n ≥ 4
//!
//! d(n) = 1 + min(n % 2 + d(n / 2), n % 3 + d(n / 3)).
//!
//! Complexity: each n that comes up is N / (2^i · 3^j), so the memo has O(log² N) entries.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The number to read, and its bounds.
pub const INPUT: [(&str, RangeInclusive<u64>); 1] = [("N", 1..=10_u64.pow(18))];

/// d(n). Every entry that it needs is left in `memo`.
pub fn fewest_moves(n: u64, memo: &mut BTreeMap<u64, u64>) -> u64 {
    if let Some(&known) = memo.get(&n) {
        return known;
    }
    let moves: u64 = match n {
        0 | 1 => 0,
        2 | 3 => 1,
        _ => {
            let by_two: u64 = n % 2 + 1 + fewest_moves(n / 2, memo);
            let by_three: u64 = n % 3 + 1 + fewest_moves(n / 3, memo);
            by_two.min(by_three)
        }
    };
    memo.insert(n, moves);
    moves
}

/// The fewest moves from `n` to 1.
pub fn solve(n: u64) -> u64 {
    fewest_moves(n, &mut BTreeMap::new())
}
