//! Keeps and shows the end of what a program writes to stderr, where a panic's message is.

use std::fmt;

const KEPT_BYTES: usize = 64 << 10;
const SHOWN_LINES: usize = 15;
/// At each end of a long line.
const SHOWN_CHARS: usize = 100;

#[derive(Default)]
pub struct Stderr {
    end: Vec<u8>,
    is_cut: bool,
}

impl Stderr {
    pub fn extend(&mut self, bytes: Vec<u8>) {
        self.end.extend(bytes);
        if self.end.len() > KEPT_BYTES {
            self.end.drain(..self.end.len() - KEPT_BYTES);
            self.is_cut = true;
        }
    }

    /// All that is kept.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.end).into_owned()
    }
}

/// A heading and the last lines, or nothing if there are none.
impl fmt::Display for Stderr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.text();
        let lines = Vec::from_iter(text.trim().lines());
        let skipped = lines.len().saturating_sub(SHOWN_LINES);
        if self.is_cut || skipped > 0 {
            writeln!(f, "end of stderr (more came before):")?;
        } else if !lines.is_empty() {
            writeln!(f, "stderr:")?;
        }
        let mut shown = lines[skipped..].iter();
        shown.try_for_each(|line| writeln!(f, "{}", both_ends(line)))
    }
}

/// Leaves out the middle of a long line, and escapes what a terminal would obey.
fn both_ends(line: &str) -> String {
    let mut chars = Vec::new();
    for c in line.chars() {
        match c.is_control() && c != '\t' {
            true => chars.extend(c.escape_debug()),
            false => chars.push(c),
        }
    }
    if chars.len() > 2 * SHOWN_CHARS {
        chars.splice(SHOWN_CHARS..chars.len() - SHOWN_CHARS, ['…']);
    }
    String::from_iter(chars)
}
