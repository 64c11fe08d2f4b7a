//! BOJ 14226 이모티콘: turn one emoticon on the screen into S, in the fewest moves. A move
//! copies the screen to the clipboard, pastes the clipboard, or deletes one from the screen.
//!
//! A state is (screen, clipboard), and neither needs to exceed S. If a paste first overshoots
//! S by e, at least e deletes must follow. Doing those e just before that paste lands on S
//! no later.
//!
//! Complexity: O(S²) states at most. Stopping at S leaves under 20,000.

use crate::bfs;
use std::ops::RangeInclusive;

/// The number to read, and its bounds.
pub const INPUT: [(&str, RangeInclusive<i16>); 1] = [("S", 2..=1000)];

/// The states after each move. Pasting an empty clipboard changes nothing, so it needs no rule.
pub fn moves((screen, clipboard): (i16, i16)) -> [(i16, i16); 3] {
    let copy = (screen, screen);
    let paste = (screen + clipboard, clipboard);
    let delete = (screen - 1, clipboard);
    [copy, paste, delete]
}

/// The fewest moves that put `s` emoticons on the screen, whatever the clipboard holds.
pub fn solve(s: i16) -> usize {
    let mut queue = bfs::Queue::new((s, s));
    queue.push((1, 0), 0);
    while let Some(((screen, clipboard), time)) = queue.pop() {
        if screen == s {
            return time;
        }
        for next in moves((screen, clipboard)) {
            queue.push(next, time + 1);
        }
    }
    unreachable!("pasting 1 again and again reaches S")
}

/// The same search, with its layers and routes kept.
pub fn search(s: i16) -> bfs::Search<(i16, i16)> {
    bfs::search((1, 0), (s, s), moves, |(screen, _), _| screen == s)
}
