//! BOJ 7576 토마토. Each day, ripe tomatoes (1) ripen the unripe ones (0) beside them; -1 is an
//! empty cell. Prints the days until all are ripe, or -1.

use fewest::bfs;
use itertools::iproduct;
use proconio::input;

pub fn solve(grid: &[Vec<i8>]) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let ripe = iproduct!(0..=last.0, 0..=last.1).filter(|&(r, c)| grid[r][c] == 1);
    let moves = |cell| bfs::neighbors(cell, last).filter(|&(r, c)| grid[r][c] == 0);
    let search = bfs::search_from(ripe, last, moves, |_, _| false);
    let tomatoes = grid.iter().flatten().filter(|&&cell| cell != -1).count();
    let ripened: usize = search.layers().map(|layer| layer.len()).sum();
    (ripened == tomatoes).then(|| search.layers().count().saturating_sub(1))
}

fn main() {
    input! { columns: usize, rows: usize, grid: [[i8; columns]; rows] }
    println!("{}", solve(&grid).map_or(-1, |days| days as i64));
}
