//! Reads `A B`; prints the fewest moves of x+1 and at most one 2x from A to B, or -1.

use fewest::io;
use fewest::problems::double_once::{solve, INPUT};

fn main() {
    let [a, b]: [i32; 2] = io::read(INPUT);
    match solve(a, b) {
        Some(moves) => io::print(moves),
        None => io::print(-1),
    }
}
