//! Splits an output into lines as a judge does.
//!
//! The sample runner includes this file too.

/// The lines without the trailing white space that judges ignore.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    let lines = output
        .trim_ascii_end()
        .split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect()
}
