//! BOJ 13549 숨바꼭질 3. Prints the least time from N to K, where x-1 and x+1 take a second and
//! 2x takes none.

use fewest::bfs;
use proconio::input;

pub fn solve(n: i32, k: i32) -> usize {
    let search = bfs::search_01([n], 100_000, |x| [2 * x], |x| [x - 1, x + 1], |x, _| x == k);
    search.goal().expect("walking reaches any K").1
}

fn main() {
    input! { n: i32, k: i32 }
    println!("{}", solve(n, k));
}
