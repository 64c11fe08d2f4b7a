//! Every form that the stand-ins cover; built once with them and once with the real crates.

use itertools::Itertools;
#[allow(unused_imports)]
use proconio::{derive_readable, input};
use proconio::marker::{self, Bytes, Chars, Isize1, Usize1};

mod nested {
    use itertools::*;

    pub fn echo_words() -> String {
        proconio::input!(words: [String]);
        words.iter().join("+")
    }
}

fn main() {
    input! {
        n: usize, mut m: i64,
        ratio: f64,
        (word, mut letter): (String, char),
        _: u8,
        grid: [[i32; n + 1]; n],
        mut edges: [(Usize1, marker::Usize1, (Isize1, [u128; 1]),); n],
        rows: [proconio::marker::Chars; n],
        ragged: [[u8]; 2],
        nothing: [Chars; 0],
    }
    m -= 1;
    letter.make_ascii_uppercase();
    edges.reverse();
    println!("{m} {ratio} {word} {letter} {grid:?} {edges:?} {rows:?} {ragged:?} {nothing:?}");
    for _ in 0..n {
        input!(bytes: Bytes);
        println!("{}", bytes.iter().join(", "));
    }
    println!("{}", nested::echo_words());
    println!("{:6.2}", [ratio, 2.0].iter().format("|"));
    println!("{:?}", rows.iter().format("\n"));
    println!("[{}{}]", (0..0).join("-"), (0..0).format("-"));
    let mut rest = 1..4;
    println!("{} {:?}", rest.join(""), rest.next());
}
