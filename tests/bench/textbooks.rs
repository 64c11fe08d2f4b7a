//! What each shortcut gains over its textbook method, in one process.

use crate::race::race;
use fewest::problems::{hide_and_seek_2, hide_and_seek_4, make_one};
use std::fmt::Debug;
use std::hint::black_box;

pub fn against_shortcuts() {
    println!("problem               textbook  shortcut   gain");
    compare(
        "12851, 1 → 91750",
        || hide_and_seek_2::textbook(black_box(1), 91_750),
        || hide_and_seek_2::solve(black_box(1), 91_750),
    );
    compare(
        "13913, 1 → 91750",
        || hide_and_seek_4::textbook(black_box(1), 91_750).1.len(),
        || hide_and_seek_4::solve(black_box(1), 91_750).1.count(),
    );
    compare(
        "1463, 1000000",
        || make_one::textbook(black_box(1_000_000)).unwrap()[1_000_000].into(),
        || make_one::solve(black_box(1_000_000)),
    );
}

fn compare<T: PartialEq + Debug>(name: &str, textbook: impl Fn() -> T, shortcut: impl Fn() -> T) {
    assert_eq!(textbook(), shortcut(), "{name}");
    let (textbook, shortcut) = race(201, textbook, shortcut);
    let gain: f64 = textbook.div_duration_f64(shortcut);
    println!("{name:20} {textbook:9.2?} {shortcut:9.2?} {gain:5.0}×");
}
