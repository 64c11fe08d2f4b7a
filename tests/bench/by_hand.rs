//! The problems that come next, each with the loop that a solver would write: a `VecDeque` and
//! a flat array, of flags or of distances where -1 means not reached.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A step below zero wraps round, and so fails the test against the grid's size.
fn moved((row, column): (usize, usize), (down, right): (isize, isize)) -> (usize, usize) {
    (
        row.wrapping_add_signed(down),
        column.wrapping_add_signed(right),
    )
}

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
        for step in STEPS {
            let (r, c) = moved((row, column), step);
            if r < rows && c < columns && grid[r][c] == 0 && day[r * columns + c] < 0 {
                day[r * columns + c] = today + 1;
                unripe -= 1;
                queue.push_back((r, c));
            }
        }
    }
    (unripe == 0).then_some(today as usize)
}

pub fn walls(grid: &[Vec<u8>], most_broken: usize) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut seen = vec![false; rows * columns * (most_broken + 1)];
    seen[0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0_usize, 1)]);
    while let Some((row, column, broken, cells)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(cells);
        }
        for step in STEPS {
            let (r, c) = moved((row, column), step);
            if r < rows && c < columns {
                let broken = broken + usize::from(grid[r][c] == b'1');
                let at = (r * columns + c) * (most_broken + 1) + broken;
                if broken <= most_broken && !seen[at] {
                    seen[at] = true;
                    queue.push_back((r, c, broken, cells + 1));
                }
            }
        }
    }
    None
}

pub fn day_and_night(grid: &[Vec<u8>], most_broken: usize) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let at = |r: usize, c: usize, broken: usize, is_night: bool| {
        ((r * columns + c) * (most_broken + 1) + broken) * 2 + is_night as usize
    };
    let mut seen = vec![false; rows * columns * (most_broken + 1) * 2];
    seen[0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0_usize, false, 1)]);
    while let Some((row, column, broken, is_night, cells)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(cells);
        }
        let waited = at(row, column, broken, !is_night);
        if !seen[waited] {
            seen[waited] = true;
            queue.push_back((row, column, broken, !is_night, cells + 1));
        }
        for step in STEPS {
            let (r, c) = moved((row, column), step);
            if r < rows && c < columns {
                let is_wall = grid[r][c] == b'1';
                let broken = broken + is_wall as usize;
                let next = at(r, c, broken, !is_night);
                if broken <= most_broken && !(is_wall && is_night) && !seen[next] {
                    seen[next] = true;
                    queue.push_back((r, c, broken, !is_night, cells + 1));
                }
            }
        }
    }
    None
}

pub fn open_grid(size: usize, most_broken: usize) -> usize {
    let mut seen = vec![false; size * size * (most_broken + 1)];
    seen[0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0_usize, 0_usize)]);
    let mut states = 0;
    while let Some((row, column, broken, steps)) = queue.pop_front() {
        states += 1;
        for step in STEPS {
            let (r, c) = moved((row, column), step);
            if r < size && c < size {
                let at = (r * size + c) * (most_broken + 1) + broken;
                if !seen[at] {
                    seen[at] = true;
                    queue.push_back((r, c, broken, steps + 1));
                }
            }
        }
        let at = (row * size + column) * (most_broken + 1) + broken + 1;
        if broken < most_broken && !seen[at] {
            seen[at] = true;
            queue.push_back((row, column, broken + 1, steps + 1));
        }
    }
    states
}

pub fn pictures(grid: &[Vec<u8>]) -> (usize, usize) {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut seen = vec![false; rows * columns];
    let mut queue = VecDeque::new();
    let (mut pictures, mut largest) = (0, 0);
    for at_row in 0..rows {
        for at_column in 0..columns {
            if grid[at_row][at_column] == 0 || seen[at_row * columns + at_column] {
                continue;
            }
            seen[at_row * columns + at_column] = true;
            queue.push_back((at_row, at_column));
            let mut area = 0;
            while let Some(cell) = queue.pop_front() {
                area += 1;
                for step in STEPS {
                    let (r, c) = moved(cell, step);
                    if r < rows && c < columns && grid[r][c] == 1 && !seen[r * columns + c] {
                        seen[r * columns + c] = true;
                        queue.push_back((r, c));
                    }
                }
            }
            pictures += 1;
            largest = largest.max(area);
        }
    }
    (pictures, largest)
}

pub fn fire(grid: &[Vec<u8>]) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let (mut burns, mut arrives) = (vec![-1_i32; rows * columns], vec![-1_i32; rows * columns]);
    let (mut flames, mut runners) = (VecDeque::new(), VecDeque::new());
    for (r, row) in grid.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            if cell == b'F' {
                burns[r * columns + c] = 0;
                flames.push_back((r, c));
            } else if cell == b'J' {
                arrives[r * columns + c] = 0;
                runners.push_back((r, c));
            }
        }
    }
    while let Some(cell) = flames.pop_front() {
        let then = burns[cell.0 * columns + cell.1] + 1;
        for step in STEPS {
            let (r, c) = moved(cell, step);
            if r < rows && c < columns && grid[r][c] != b'#' && burns[r * columns + c] < 0 {
                burns[r * columns + c] = then;
                flames.push_back((r, c));
            }
        }
    }
    while let Some(cell) = runners.pop_front() {
        let then = arrives[cell.0 * columns + cell.1] + 1;
        for step in STEPS {
            let (r, c) = moved(cell, step);
            if r >= rows || c >= columns {
                return Some(then as usize);
            }
            let at = r * columns + c;
            if grid[r][c] != b'#' && arrives[at] < 0 && (burns[at] < 0 || then < burns[at]) {
                arrives[at] = then;
                runners.push_back((r, c));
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

pub fn puzzle(start: [u8; 9]) -> Option<usize> {
    let mut slides = HashMap::from([(start, 0_u32)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((tiles, so_far)) = queue.pop_front() {
        if tiles == [1, 2, 3, 4, 5, 6, 7, 8, 0] {
            return Some(so_far as usize);
        }
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for step in STEPS {
            let (r, c) = moved((gap / 3, gap % 3), step);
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

/// One array and one queue serve every search: a cell holds the number of the last to reach it.
pub fn rooms(board: &[Vec<u8>], starts: &[(usize, usize)]) -> usize {
    let size = board.len();
    let mut reached_by = vec![0_u32; size * size];
    let (mut queue, mut total) = (VecDeque::new(), 0);
    for (search, &start) in (1..).zip(starts) {
        let colour = board[start.0][start.1];
        reached_by[start.0 * size + start.1] = search;
        queue.push_back((start, 0));
        while let Some((cell, distance)) = queue.pop_front() {
            total += distance;
            for step in STEPS {
                let (r, c) = moved(cell, step);
                let is_in_room = r < size && c < size && board[r][c] == colour;
                if is_in_room && reached_by[r * size + c] != search {
                    reached_by[r * size + c] = search;
                    queue.push_back(((r, c), distance + 1));
                }
            }
        }
    }
    total
}
