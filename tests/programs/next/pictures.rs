//! BOJ 1926 그림. A picture is a region of 1s that touch side to side. Prints how many pictures a
//! grid has, then the area of the largest.

use fewest::bfs;
use proconio::input;

pub fn solve(grid: &[Vec<u8>]) -> (usize, usize) {
    let last = (grid.len() - 1, grid[0].len() - 1);
    // One queue serves every picture, so a cell that it takes as new begins another.
    let mut queue = bfs::Queue::new(last);
    let (mut pictures, mut largest) = (0, 0);
    for (row, line) in grid.iter().enumerate() {
        for (column, &paint) in line.iter().enumerate() {
            if paint == 1 && queue.push((row, column), 0) {
                let mut area: usize = 0;
                while let Some((cell, distance)) = queue.pop() {
                    area += 1;
                    for (r, c) in bfs::neighbors(cell, last) {
                        if grid[r][c] == 1 {
                            queue.push((r, c), distance + 1);
                        }
                    }
                }
                pictures += 1;
                largest = largest.max(area);
            }
        }
    }
    (pictures, largest)
}

fn main() {
    input! { rows: usize, columns: usize, grid: [[u8; columns]; rows] }
    let (pictures, largest) = solve(&grid);
    println!("{pictures}\n{largest}");
}
