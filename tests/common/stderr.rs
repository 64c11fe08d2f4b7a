//! Keeps and shows what matters of a program's stderr: its two ends, where the cause of a crash
//! is, and the warning of `bfs`, wherever that is.

use super::abridge::abridge;
use super::backtrace;
use std::fmt;

/// How much is kept at each end of stderr.
const KEPT_BYTES: usize = 64 << 10;
const WARNING_START: &str = "warning: bfs::";
/// This is more than the warning's length, so that it is found even if it arrives in pieces.
const WARNING_BYTES: usize = 256;
/// These lines are enough for a panic's place above a message of several lines.
const LAST_LINES: usize = 15;
/// How much is shown at each end of a long line.
const SHOWN_CHARS: usize = 100;

#[derive(Default)]
pub struct Stderr {
    /// Empty while `end` holds it all.
    start: Vec<u8>,
    /// How many bytes lie between the two.
    lost: u64,
    end: Vec<u8>,
    pub bfs_warning: Option<String>,
}

/// The fields of a `Stderr`, in a form that can be sent to another process.
pub type Parts = (Vec<u8>, u64, Vec<u8>, Option<String>);

impl Stderr {
    pub fn into_parts(self) -> Parts {
        (self.start, self.lost, self.end, self.bfs_warning)
    }

    pub fn from_parts((start, lost, end, bfs_warning): Parts) -> Self {
        Stderr {
            start,
            lost,
            end,
            bfs_warning,
        }
    }

    pub fn extend(&mut self, bytes: Vec<u8>) {
        let unsearched: usize = self.end.len().saturating_sub(WARNING_BYTES);
        self.end.extend(bytes);
        if self.bfs_warning.is_none() {
            self.bfs_warning = warning_in(&self.end[unsearched..]);
        }
        let surplus: usize = self.end.len().saturating_sub(KEPT_BYTES);
        let moved: usize = surplus.min(KEPT_BYTES - self.start.len());
        self.start.extend_from_slice(&self.end[..moved]);
        self.lost += (surplus - moved) as u64;
        self.end.drain(..surplus);
    }

    /// All that is kept of its start.
    pub fn beginning(&self) -> String {
        let rest: &[u8] = if self.lost == 0 { &self.end } else { &[] };
        String::from_utf8_lossy(&[&self.start, rest].concat()).into_owned()
    }

    /// All that is kept of its end.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.end).into_owned()
    }
}

fn warning_in(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let (warning, _) = text[text.find(WARNING_START)?..].split_once('\n')?;
    Some(both_ends(warning))
}

/// A heading, the first and last lines and the user's part of any backtrace, or nothing if it is empty.
impl fmt::Display for Stderr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kept: String = self.text();
        let (text, places) = backtrace::take_out(&kept);
        let shown: Vec<u8> = abridge(&self.start, self.lost, text.as_bytes(), LAST_LINES);
        if !shown.is_empty() {
            writeln!(f, "stderr:")?;
        }
        for line in String::from_utf8_lossy(&shown).lines() {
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
