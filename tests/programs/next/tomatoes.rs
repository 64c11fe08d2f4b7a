//! BOJ 7576 토마토. Each day, ripe tomatoes (1) ripen the unripe ones (0) beside them; -1 is an
//! empty cell. Prints the days until all are ripe, or -1.

use fewest::bfs;
use proconio::input;

pub fn solve(grid: &[Vec<i8>]) -> Option<usize> {
    let last = (grid.len() - 1, grid[0].len() - 1);
    let mut queue = bfs::Queue::new(last);
    let mut unripe: usize = 0;
    for (r, row) in grid.iter().enumerate() {
        for (c, &tomato) in row.iter().enumerate() {
            unripe += usize::from(tomato == 0);
            if tomato == 1 {
                queue.push((r, c), 0);
            }
        }
    }
    let mut last_day: usize = 0;
    while let Some((cell, day)) = queue.pop() {
        last_day = day;
        for (r, c) in bfs::neighbors(cell, last) {
            if grid[r][c] == 0 && queue.push((r, c), day + 1) {
                unripe -= 1;
            }
        }
    }
    (unripe == 0).then_some(last_day)
}

fn main() {
    input! { columns: usize, rows: usize, grid: [[i8; columns]; rows] }
    println!("{}", solve(&grid).map_or(-1, |days| days as i64));
}
