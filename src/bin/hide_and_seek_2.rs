//! BOJ 12851. Reads `N K`; prints the least time, then the number of fastest ways.

use fewest::io;
use fewest::problems::hide_and_seek_2::{output, solve, INPUT};

fn main() {
    let [n, k]: [i32; 2] = io::read(INPUT);
    io::print(output(solve(n, k)));
}
