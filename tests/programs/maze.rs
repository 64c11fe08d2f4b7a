use fewest::bfs;
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let last = (rows - 1, columns - 1);
    let mut queue = bfs::Queue::new(last);
    queue.push((0, 0), 0);
    while let Some((cell, steps)) = queue.pop() {
        if cell == last {
            println!("{}", steps + 1);
            break;
        }
        for (r, c) in bfs::neighbors(cell, last) {
            if maze[r][c] == b'1' {
                queue.push((r, c), steps + 1);
            }
        }
    }
}
