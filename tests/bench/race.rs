//! Times two rivals against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The median times of `a` and `b`.
pub fn race<T>(rounds: usize, a: impl Fn() -> T, b: impl Fn() -> T) -> (Duration, Duration) {
    let time = |work: &dyn Fn() -> T| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    // In a fixed order, the scheduler keeps favouring the same rival.
    let mut random = fastrand::Rng::with_seed(1);
    let round = |_| {
        if random.bool() {
            (time(&a), time(&b))
        } else {
            let first: Duration = time(&b);
            (time(&a), first)
        }
    };
    let (mut a, mut b): (Vec<Duration>, Vec<Duration>) = (0..rounds).map(round).unzip();
    a.sort();
    b.sort();
    (a[rounds / 2], b[rounds / 2])
}

pub fn missed(is_missed: bool) -> &'static str {
    if is_missed {
        "  MISSED"
    } else {
        ""
    }
}
