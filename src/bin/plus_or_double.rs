//! Reads `A B`; prints the fewest moves of x+1 and 2x from A to B, or -1.

use fewest::io;
use fewest::problems::plus_or_double::{output, solve, INPUT};

fn main() {
    let [a, b]: [i32; 2] = io::read(INPUT);
    io::print(output(solve(a, b)));
}
