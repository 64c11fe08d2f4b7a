//! BOJ 13913. Reads `N K`; prints the least time, then a fastest route.

use fewest::io;
use fewest::problems::hide_and_seek_4::{output, solve, INPUT};

fn main() {
    let [n, k]: [i32; 2] = io::read(INPUT);
    io::print(output(solve(n, k)));
}
