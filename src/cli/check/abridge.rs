//! Shortens a program's stderr. Some runtimes name the cause of a crash first, and others last.
//!
//! The sample runner includes this file too.

/// The last `tail` lines, after half as many first ones and one that says how much is left out.
/// Between the `start` and the `end`, `lost` bytes were not kept.
pub fn abridge(start: &[u8], lost: u64, end: &[u8], tail: usize) -> Vec<u8> {
    let head: usize = tail / 2;
    let kept: Vec<u8> = [start, end].concat();
    let kept: &[u8] = kept.trim_ascii();
    let (start, end) = match lost {
        0 if lines(kept).count() <= head + 1 + tail => return kept.to_vec(),
        0 => (kept, kept),
        _ => (start.trim_ascii_start(), end.trim_ascii_end()),
    };
    let first: usize = lines(start).take(head).map(<[u8]>::len).sum();
    let last: usize = lines(end).rev().take(tail).map(<[u8]>::len).sum();
    let between: u64 = lost + kept.len().saturating_sub(first + last) as u64;
    let gap: String = format!("\n… {between} more byte(s) …\n");
    [
        start[..first].trim_ascii_end(),
        gap.as_bytes(),
        &end[end.len() - last..],
    ]
    .concat()
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}
