//! Keeps and shows what matters of a program's stderr: its end, where a panic's message is, and
//! the warning of `bfs`, wherever that is.

use super::backtrace;
use std::fmt;

const KEPT_BYTES: usize = 64 << 10;
const WARNING_START: &str = "warning: bfs::";
/// More than its length, so that it is found even if it arrives in pieces.
const WARNING_BYTES: usize = 256;
pub const SHOWN_LINES: usize = 15;
/// At each end of a long line.
const SHOWN_CHARS: usize = 100;

#[derive(Default)]
pub struct Stderr {
    end: Vec<u8>,
    is_cut: bool,
    pub bfs_warning: Option<String>,
}

impl Stderr {
    pub fn extend(&mut self, bytes: Vec<u8>) {
        let unsearched: usize = self.end.len().saturating_sub(WARNING_BYTES);
        self.end.extend(bytes);
        if self.bfs_warning.is_none() {
            self.bfs_warning = warning_in(&self.end[unsearched..]);
        }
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

fn warning_in(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let (warning, _) = text[text.find(WARNING_START)?..].split_once('\n')?;
    Some(both_ends(warning))
}

/// A heading, the last lines and the user's part of any backtrace, or nothing if it is empty.
impl fmt::Display for Stderr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kept: String = self.text();
        let (text, places) = backtrace::take_out(&kept);
        let lines = Vec::from_iter(text.trim().lines());
        let skipped = lines.len().saturating_sub(SHOWN_LINES);
        if self.is_cut || skipped > 0 {
            writeln!(f, "end of stderr (more came before):")?;
        } else if !lines.is_empty() {
            writeln!(f, "stderr:")?;
        }
        for line in &lines[skipped..] {
            writeln!(f, "{}", both_ends(line))?;
        }
        if !places.is_empty() {
            writeln!(f, "backtrace, without other crates:")?;
        } else if text != kept {
            writeln!(
                f,
                "The backtrace names no line of yours, as in a release build."
            )?;
        }
        let mut places = places.into_iter();
        places.try_for_each(|place| writeln!(f, "  at {}", both_ends(place)))
    }
}

/// Leaves out the middle of a long line, and escapes what a terminal would obey.
pub fn both_ends(line: &str) -> String {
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
