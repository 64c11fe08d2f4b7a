//! BOJ 13913. Reads `N K`; prints the least time, then a fastest route.

use fewest::io;
use fewest::problems::hide_and_seek_4::{solve, INPUT};
use itertools::Itertools;

fn main() {
    let [n, k]: [i32; 2] = io::read(INPUT);
    let (time, route) = solve(n, k);
    io::print(format_args!("{time}\n{}", route.format(" ")));
}
