//! BOJ 1525 퍼즐. Prints the fewest slides that sort a 3 × 3 puzzle, whose gap is 0, or -1.

use fewest::bfs;
use proconio::input;

pub fn solve(start: [u8; 9]) -> Option<usize> {
    let mut queue = bfs::Queue::new([8; 9]);
    queue.push(start, 0);
    while let Some((tiles, slides)) = queue.pop() {
        if tiles == [1, 2, 3, 4, 5, 6, 7, 8, 0] {
            return Some(slides);
        }
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for (r, c) in bfs::neighbors((gap / 3, gap % 3), (2, 2)) {
            let mut slid = tiles;
            slid.swap(gap, 3 * r + c);
            queue.push(slid, slides + 1);
        }
    }
    None
}

fn main() {
    input! { tiles: [u8; 9] }
    let slides = solve(std::array::from_fn(|i| tiles[i]));
    println!("{}", slides.map_or(-1, |slides| slides as i64));
}
