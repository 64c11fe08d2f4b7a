use fewest::bfs;
use proconio::{input, marker::Bytes};

fn main() {
    input! { rows: usize, columns: usize, maze: [Bytes; rows] }
    let last = (rows - 1, columns - 1);
    let moves = |cell| bfs::neighbors(cell, last).filter(|&(r, c)| maze[r][c] == b'1');
    let search = bfs::search((0, 0), last, moves, |cell, _distance| cell == last);
    let (_, steps) = search.goal().expect("the problem promises a way");
    println!("{}", steps + 1);
}
