//! BOJ 1463. Reads `N`; prints the fewest moves that turn it into 1.

use fewest::io;
use fewest::problems::make_one::{solve, INPUT};

fn main() {
    let [n]: [u64; 1] = io::read(INPUT);
    io::print(solve(n));
}
