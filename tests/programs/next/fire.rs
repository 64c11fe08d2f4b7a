//! BOJ 4179 불! Each minute a runner (J) takes a step and every fire (F) spreads one, but neither
//! enters a wall (#). Prints the minutes that the runner needs to leave the grid, or IMPOSSIBLE.

use fewest::bfs;
use proconio::{input, marker::Bytes};

pub fn solve(grid: &[Vec<u8>]) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let (mut fire, mut runner) = (bfs::Queue::new(last), bfs::Queue::new(last));
    for (r, row) in grid.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            if cell == b'F' {
                fire.push((r, c), 0);
            } else if cell == b'J' {
                runner.push((r, c), 0);
            }
        }
    }

    let mut burns_at: Vec<Vec<u32>> = vec![vec![u32::MAX; last.1 + 1]; last.0 + 1];
    while let Some(((row, column), time)) = fire.pop() {
        burns_at[row][column] = time as u32;
        for (r, c) in bfs::neighbors((row, column), last) {
            if grid[r][c] != b'#' {
                fire.push((r, c), time + 1);
            }
        }
    }

    // Coming later never helps, so the time decides a move but is no part of the state.
    while let Some(((row, column), time)) = runner.pop() {
        if row == 0 || column == 0 || row == last.0 || column == last.1 {
            return Some(time + 1);
        }
        for (r, c) in bfs::neighbors((row, column), last) {
            if grid[r][c] != b'#' && time + 1 < burns_at[r][c] as usize {
                runner.push((r, c), time + 1);
            }
        }
    }
    None
}

fn main() {
    input! { rows: usize, _columns: usize, grid: [Bytes; rows] }
    match solve(&grid) {
        Some(minutes) => println!("{minutes}"),
        None => println!("IMPOSSIBLE"),
    }
}
