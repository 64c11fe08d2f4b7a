//! The problems that come next, each with the loop that a solver would write: a `VecDeque` and
//! an array of distances, where -1 means not reached.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn tomatoes(grid: &[Vec<i8>]) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut day = vec![-1_i32; rows * columns];
    let mut queue = VecDeque::new();
    let mut unripe = 0;
    for (r, row) in grid.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            unripe += usize::from(cell == 0);
            if cell == 1 {
                day[r * columns + c] = 0;
                queue.push_back((r, c));
            }
        }
    }
    let mut today = 0;
    while let Some((row, column)) = queue.pop_front() {
        today = day[row * columns + column];
        for (down, right) in STEPS {
            let (r, c) = (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            );
            if r < rows && c < columns && grid[r][c] == 0 && day[r * columns + c] < 0 {
                day[r * columns + c] = today + 1;
                unripe -= 1;
                queue.push_back((r, c));
            }
        }
    }
    (unripe == 0).then_some(today as usize)
}

pub fn wall(grid: &[Vec<u8>]) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut cells = vec![[-1_i32; 2]; rows * columns];
    cells[0][0] = 1;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0_usize)]);
    while let Some((row, column, broken)) = queue.pop_front() {
        let so_far = cells[row * columns + column][broken];
        if (row, column) == (rows - 1, columns - 1) {
            return Some(so_far as usize);
        }
        for (down, right) in STEPS {
            let (r, c) = (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            );
            if r < rows && c < columns {
                let broken = broken + usize::from(grid[r][c] == b'1');
                if broken < 2 && cells[r * columns + c][broken] < 0 {
                    cells[r * columns + c][broken] = so_far + 1;
                    queue.push_back((r, c, broken));
                }
            }
        }
    }
    None
}

pub fn knight(size: i32, from: (i32, i32), to: (i32, i32)) -> usize {
    let jumps = [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-1, -2),
        (-2, -1),
        (-2, 1),
        (-1, 2),
    ];
    let at = |(r, c): (i32, i32)| (r * size + c) as usize;
    let mut moves = vec![-1_i32; (size * size) as usize];
    moves[at(from)] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(square) = queue.pop_front().filter(|&square| square != to) {
        let so_far = moves[at(square)];
        for (down, right) in jumps {
            let (r, c) = (square.0 + down, square.1 + right);
            if (0..size).contains(&r) && (0..size).contains(&c) && moves[at((r, c))] < 0 {
                moves[at((r, c))] = so_far + 1;
                queue.push_back((r, c));
            }
        }
    }
    moves[at(to)] as usize
}

pub fn teleport(n: i32, k: i32) -> usize {
    let mut time = vec![i32::MAX; 100_001];
    time[n as usize] = 0;
    let mut queue = VecDeque::from([n]);
    while let Some(x) = queue.pop_front().filter(|&x| x != k) {
        let now = time[x as usize];
        if 2 * x <= 100_000 && now < time[2 * x as usize] {
            time[2 * x as usize] = now;
            queue.push_front(2 * x);
        }
        for next in [x - 1, x + 1] {
            if (0..=100_000).contains(&next) && now + 1 < time[next as usize] {
                time[next as usize] = now + 1;
                queue.push_back(next);
            }
        }
    }
    time[k as usize] as usize
}

pub fn puzzle(start: [u8; 9]) -> Option<usize> {
    let mut slides = HashMap::from([(start, 0_u32)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((tiles, so_far)) = queue.pop_front() {
        if tiles == [1, 2, 3, 4, 5, 6, 7, 8, 0] {
            return Some(so_far as usize);
        }
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for (down, right) in STEPS {
            let (r, c) = (
                (gap / 3).wrapping_add_signed(down),
                (gap % 3).wrapping_add_signed(right),
            );
            if r < 3 && c < 3 {
                let mut slid = tiles;
                slid.swap(gap, 3 * r + c);
                if let Entry::Vacant(entry) = slides.entry(slid) {
                    entry.insert(so_far + 1);
                    queue.push_back((slid, so_far + 1));
                }
            }
        }
    }
    None
}

pub fn depths(graph: &[Vec<usize>], root: usize) -> Vec<i32> {
    let mut depth = vec![-1; graph.len()];
    depth[root] = 0;
    let mut queue = VecDeque::from([root]);
    while let Some(vertex) = queue.pop_front() {
        for &next in &graph[vertex] {
            if depth[next] < 0 {
                depth[next] = depth[vertex] + 1;
                queue.push_back(next);
            }
        }
    }
    depth
}
