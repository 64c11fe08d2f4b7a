//! Uses `bfs::Queue` in the way that its input names, and prints the distances that come out.

use fewest::bfs::{self, Queue};

/// 13549 from 4 to 6, where doubling is free.
fn teleport(max: i32) {
    let mut queue = Queue::new(max);
    queue.push(4, 0);
    while let Some((x, distance)) = queue.pop() {
        if x == 6 {
            print!("{distance}");
        }
        queue.push(2 * x, distance);
        queue.push(x + 1, distance + 1);
        queue.push(x - 1, distance + 1);
    }
}

/// 1261, where only a wall costs a move.
fn walls() {
    let (grid, last) = ([[0, 0], [1, 0]], (1, 1));
    let mut queue = Queue::new(last);
    queue.push((0, 0), 0);
    while let Some((cell, distance)) = queue.pop() {
        if cell == last {
            print!("{distance}");
        }
        for (r, c) in bfs::neighbors(cell, last) {
            queue.push((r, c), distance + grid[r][c]);
        }
    }
}

/// Each region is queued whole, and then taken out.
fn regions(regions: &[&[(i32, usize)]]) {
    let mut queue = Queue::new(9);
    for region in regions {
        for &(state, distance) in *region {
            queue.push(state, distance);
        }
        while let Some((_, distance)) = queue.pop() {
            print!("{distance}");
        }
    }
}

fn main() {
    let mut name = String::new();
    std::io::stdin().read_line(&mut name).unwrap();
    match name.trim() {
        "teleport" => teleport(20),
        "unnoticed" => teleport(7),
        "walls" => walls(),
        "both" => {
            teleport(20);
            walls();
        }
        "regions" => regions(&[&[(0, 0), (1, 1)], &[(2, 0), (3, 1)]]),
        "zeros" => regions(&[&[(0, 0), (1, 0), (2, 0)]]),
        "dropped" => regions(&[&[(0, 1), (0, 0), (10, 0)]]),
        other => panic!("no use is called {other}"),
    }
}
