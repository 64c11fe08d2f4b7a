//! BOJ 14226. Reads `S`; prints the least time to get S emoticons on the screen.

use fewest::io;
use fewest::problems::emoticon::{solve, INPUT};

fn main() {
    let [s]: [i16; 1] = io::read(INPUT);
    io::print(solve(s));
}
