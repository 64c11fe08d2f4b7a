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
    let mut queue = bfs::Queue::new((size - 1, size - 1));
    queue.push(from, 0);
    while let Some(((row, column), moves)) = queue.pop() {
        if (row, column) == to {
            return moves;
        }
        for (down, right) in jumps {
            queue.push((row + down, column + right), moves + 1);
        }
    }
    unreachable!("from 4 × 4 up, all is in reach")
}

#[fastout]
fn main() {
    input! { cases: [(i32, (i32, i32), (i32, i32))] }
    for (size, from, to) in cases {
        println!("{}", solve(size, from, to));
    }
}
