//! Numbers in, an answer out.
//!
//! # Input
//!
//! Integers may have a sign and leading zeros. Any Unicode white space separates them, and a
//! byte-order mark may come first. Reading ends once the finished lines hold enough numbers or a
//! bad one, and nothing more has arrived, so Enter is enough at a terminal or on a pipe that stays
//! open. All that has arrived by then is checked, and so is all of a file.
//!
//! A missing, malformed, out-of-range or surplus number, text that is not UTF-8, and more than
//! 64 KiB of input are refused with exit status 2. A closed output pipe ends the program quietly.
//! Any other failed write exits with status 1.
//!
//! These checks are under `cfg(checks_io)`, which this package's build script sets. A judge's input
//! is trusted, so a paste leaves them out.
//!
//! # Example
//!
//! ```no_run
//! use fewest::io;
//!
//! let [a, b]: [i32; 2] = io::read([("A", 1..=9), ("B", -9..=9)]);
//! io::print(a + b);
//! ```

#[cfg(checks_io)]
mod checks;

use std::convert::TryFrom;
use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, Write};
use std::ops::RangeInclusive;

/// Reads the whole input, so call it once: an integer for each (name, allowed range).
///
/// # Bad input
///
/// It prints the cause and exits with status 2.
pub fn read<T, const N: usize>(fields: [(&str, RangeInclusive<T>); N]) -> [T; N]
where
    T: TryFrom<i128> + Ord + Display,
{
    let input = &mut io::stdin().lock();
    #[cfg(checks_io)]
    let input = &mut checks::input(input, &fields);
    fields.map(|_| T::try_from(next_number(input)).ok().expect("it fits"))
}

fn next_number(input: &mut impl BufRead) -> i128 {
    let in_number = |c: &char| c.is_ascii_digit() || *c == '-';
    let chars = io::Read::bytes(input).map(|byte| byte.expect("stdin is readable") as char);
    let digits = chars.skip_while(|c| !in_number(c)).take_while(in_number);
    let number: String = digits.collect();
    number.parse().expect("it is an integer")
}

/// Prints `answer` and a line break, through a buffer.
pub fn print(answer: impl Display) {
    let mut out = BufWriter::with_capacity(32 * 1024, io::stdout().lock());
    let _written = writeln!(out, "{answer}").and_then(|()| out.flush());
    #[cfg(checks_io)]
    checks::output(_written);
}
