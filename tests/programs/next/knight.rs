//! BOJ 7562 나이트의 이동. For each case, prints the fewest knight's moves between two squares.

use fewest::bfs;
use proconio::{fastout, input};

pub fn solve(size: i32, from: (i32, i32), to: (i32, i32)) -> usize {
    let jumps = [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-1, -2),
        (-2, -1),
        (-2, 1),
        (-1, 2),
    ];
    let moves = |(r, c): (i32, i32)| jumps.map(|(down, right)| (r + down, c + right));
    let search = bfs::search(from, (size - 1, size - 1), moves, |square, _| square == to);
    search.goal().expect("from 4 × 4 up, all is in reach").1
}

#[fastout]
fn main() {
    input! { cases: [(i32, (i32, i32), (i32, i32))] }
    for (size, from, to) in cases {
        println!("{}", solve(size, from, to));
    }
}
