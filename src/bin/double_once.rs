//! Reads `A B`; prints the fewest moves of x+1 and at most one 2x from A to B, or -1.

use fewest::io;
use fewest::problems::double_once::{output, solve, INPUT};

fn main() {
    let [a, b]: [i32; 2] = io::read(INPUT);
    io::print(output(solve(a, b)));
}
