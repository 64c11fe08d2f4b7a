//! BOJ 14442 벽 부수고 이동하기 2. Cross a grid from corner to corner, breaking at most K walls (1).
//! Prints the cells on a shortest route, or -1.

use fewest::bfs;
use proconio::{input, marker::Bytes};

pub fn solve(grid: &[Vec<u8>], most_broken: usize) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    // `max` is what forbids breaking one wall too many.
    let mut queue = bfs::Queue::new((last.0, last.1, most_broken));
    queue.push((0, 0, 0), 0);
    while let Some(((row, column, broken), steps)) = queue.pop() {
        if (row, column) == last {
            return Some(steps + 1);
        }
        for (r, c) in bfs::neighbors((row, column), last) {
            let is_wall: bool = grid[r][c] == b'1';
            queue.push((r, c, broken + usize::from(is_wall)), steps + 1);
        }
    }
    None
}

fn main() {
    input! { rows: usize, _columns: usize, most_broken: usize, grid: [Bytes; rows] }
    let cells: Option<usize> = solve(&grid, most_broken);
    println!("{}", cells.map_or(-1, |cells| cells as i64));
}
