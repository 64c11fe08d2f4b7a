//! BOJ 2206 벽 부수고 이동하기. Cross a grid from corner to corner, breaking at most one wall (1).
//! Prints the cells on a shortest route, or -1.

use fewest::bfs;
use proconio::{input, marker::Bytes};

pub fn solve(grid: &[Vec<u8>]) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let moves = |(row, column, broken): (usize, usize, bool)| {
        bfs::neighbors((row, column), last).filter_map(move |(r, c)| {
            let wall = grid[r][c] == b'1';
            (!(wall && broken)).then_some((r, c, wall || broken))
        })
    };
    let max = (last.0, last.1, true);
    let search = bfs::search((0, 0, false), max, moves, |(r, c, _), _| (r, c) == last);
    search.goal().map(|(_, steps)| steps + 1)
}

fn main() {
    input! { rows: usize, _columns: usize, grid: [Bytes; rows] }
    println!("{}", solve(&grid).map_or(-1, |cells| cells as i64));
}
