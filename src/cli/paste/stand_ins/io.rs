//! Numbers in, an answer out. A judge's input is trusted, so its bounds are not checked.

use std::convert::TryFrom;
use std::io::{stdin, stdout, BufWriter, Read, Write};
use std::ops::RangeInclusive;

pub fn read<T: TryFrom<i128>, const N: usize>(fields: [(&str, RangeInclusive<T>); N]) -> [T; N] {
    let mut chars = stdin().lock().bytes().map(|byte| byte.unwrap() as char);
    let in_number = |c: &char| c.is_ascii_digit() || *c == '-';
    fields.map(|_| {
        let rest = chars.by_ref().skip_while(|c| !in_number(c));
        let digits: String = rest.take_while(in_number).collect();
        T::try_from(digits.parse().unwrap()).ok().unwrap()
    })
}

pub fn print(answer: impl std::fmt::Display) {
    let _ = writeln!(BufWriter::new(stdout().lock()), "{answer}");
}

pub(super) fn more_has_arrived() -> bool {
    false
}
