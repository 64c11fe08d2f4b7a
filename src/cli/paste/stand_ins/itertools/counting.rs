/// The ways to pick `k` of `n` items, if their order does not matter.
pub fn subsets(n: usize, k: usize) -> usize {
    if k > n {
        return 0;
    }
    (0..k.min(n - k)).fold(1, |ways, i| {
        fit(ways as u128 * (n - i) as u128 / (i as u128 + 1))
    })
}

/// The ways to pick `k` of `n` items, if their order matters.
pub fn arrangements(n: usize, k: usize) -> usize {
    if k > n {
        return 0;
    }
    (0..k).fold(1, |ways, i| fit(ways as u128 * (n - i) as u128))
}

fn fit(count: u128) -> usize {
    assert!(count <= usize::MAX as u128, "too many picks to count");
    count as usize
}
