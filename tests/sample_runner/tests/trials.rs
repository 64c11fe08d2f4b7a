//! How long a checker is given on a made-up output, and how often.

use crate::sample_runner::trials::{Accepted, Response, Trials};
use std::cell::RefCell;
use std::time::Duration;

#[test]
fn a_trial_gets_time_in_proportion_and_a_hang_is_not_repeated() {
    let mut trials = Trials::default();
    for (real_ms, limits_ms) in [(1, &[1000][..]), (300, &[]), (2000, &[10_000]), (1, &[])] {
        let given = RefCell::new(Vec::new());
        let hangs = |_: &str, limit: Duration| {
            given.borrow_mut().push(limit.as_millis());
            Ok::<_, ()>(Response::Hangs)
        };
        let real = Accepted {
            output: b"1 2",
            answer: b"3",
            time: Duration::from_millis(real_ms),
            ask: &hangs,
        };
        assert_eq!(trials.doubt_on_length(&real), Ok(None));
        assert_eq!(given.take(), limits_ms);
    }
    assert!(!trials.has_rejected);
}
