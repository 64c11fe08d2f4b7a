//! Which figure is believed of a program's memory.

use crate::common::memory::{Gauge, Peak, READ_EVERY};
use crate::common::process::start;
use crate::limits::RUNAWAY;
use std::process::Command;
use std::thread::sleep;

/// The gauge of a small program, after so many `readings`.
fn gauge(readings: u32, limit_mb: u64) -> Gauge {
    let mut child = start(&mut Command::new(&*RUNAWAY), b"hang").unwrap();
    let mut gauge = Gauge::of(&child, limit_mb);
    for _ in 0..readings {
        sleep(READ_EVERY);
        gauge.read_if_due();
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    gauge
}

#[test]
#[ignore = "cargo long-test"]
fn long_without_a_record_only_enough_readings_or_one_above_the_limit_give_a_figure() {
    assert_eq!(gauge(4, 64).peak(0), Peak::Unknown);
    assert!(matches!(gauge(5, 64).peak(0), Peak::Measured(1..24)));
    assert!(matches!(gauge(4, 0).peak(0), Peak::Measured(1..24)));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_record_above_the_runners_own_peak_outweighs_the_readings() {
    for readings in [0, 5] {
        assert_eq!(gauge(readings, 64).peak(9000 << 20), Peak::Measured(9000));
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "cargo long-test"]
fn long_a_record_below_the_runners_own_peak_is_only_a_bound() {
    drop(std::hint::black_box(vec![1_u8; 60 << 20]));
    assert_eq!(gauge(4, 32).peak(50 << 20), Peak::AtMost(50));
    assert!(matches!(gauge(5, 32).peak(50 << 20), Peak::Measured(1..24)));
}
