//! BOJ 1463 1로 만들기: turn N into 1 in the fewest moves of ÷3, ÷2 (when they divide) and -1.
//! BOJ 27440 1로 만들기 3 asks the same up to 10^18. Below, d(n) is the fewest moves from n.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The number to read, and its bounds.
pub const INPUT: [(&str, RangeInclusive<u64>); 1] = [("N", 1..=10_u64.pow(18))];

/// The largest N of BOJ 1463.
pub const TABLE_MAX: u64 = 1_000_000;

/// The textbook method: the table d, from 0 to `n`. The answer is its last entry.
///
/// Every move leads to a smaller number, whose entry is there already. So
/// `d[i] = 1 + min(d[i-1], d[i/2], d[i/3])`, where a division counts only if it is exact.
///
/// # Errors
///
/// If `n` is above [`TABLE_MAX`].
///
/// # Complexity
///
/// O(N) time and memory.
pub fn textbook(n: u64) -> Result<Vec<u32>, String> {
    if n > TABLE_MAX {
        return Err(format!("N is {n}; the textbook table stops at {TABLE_MAX}"));
    }
    let mut d: Vec<u32> = vec![0; n as usize + 1];
    for i in 2..d.len() {
        let halved: u32 = if i % 2 == 0 { d[i / 2] } else { u32::MAX };
        let thirded: u32 = if i % 3 == 0 { d[i / 3] } else { u32::MAX };
        d[i] = 1 + d[i - 1].min(halved).min(thirded);
    }
    Ok(d)
}

/// Going faster: d(n) from the few entries that it needs, which are left in `memo`.
///
/// From 4 up, some best route divides: one that only subtracts ends 3 → 2 → 1, where ÷3 is
/// quicker. Before its first division, by k, it subtracts just n % k times, since k more
/// subtractions there do what one does after the division. So
///
/// d(n) = 1 + min(n % 2 + d(n / 2), n % 3 + d(n / 3)).
///
/// # Complexity
///
/// Each n that comes up is N / (2^i · 3^j), rounded down, so the memo has O(log² N) entries.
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
