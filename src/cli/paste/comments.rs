//! Which lines and comments belong to an item, and so go when it does.

use std::ops::Range;

/// What goes when the item at `bytes` does. If it shares no line with another, that is its whole
/// lines, and the `//` lines just above.
pub fn with_its_lines(source: &str, bytes: Range<usize>) -> Range<usize> {
    let before: &str = source[..bytes.start].trim_end_matches([' ', '\t']);
    let after: &str = source[bytes.end..].trim_start_matches([' ', '\t']);
    let rest_of_line: &str = after.split_inclusive('\n').next().unwrap_or("");
    let end: usize = source.len() - after.len();
    let is_first = before.is_empty() || before.ends_with('\n');
    if is_first && (rest_of_line.trim().is_empty() || is_remark(rest_of_line)) {
        start_of_remarks(source, before.len())..end + rest_of_line.len()
    } else {
        bytes.start..end
    }
}

/// Of those just above a line. The ones that open a module, such as a copyright notice, are its own.
pub fn start_of_remarks(source: &str, line_start: usize) -> usize {
    let lines_above = source[..line_start].split_inclusive('\n').rev();
    // Such a line might be the last of a string or of a block comment.
    let may_close = |line: &str| line.contains('"') || line.contains("*/");
    let remarks = lines_above.take_while(|line| is_remark(line) && !may_close(line));
    if opens_a_module(&source[..line_start]) {
        return line_start;
    }
    line_start - remarks.map(str::len).sum::<usize>()
}

fn opens_a_module(above: &str) -> bool {
    let is_code = |line: &&str| {
        let is_comment = ["//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
        !line.is_empty() && !is_comment && !line.starts_with("#![")
    };
    let last_code: Option<&str> = above.lines().rev().map(str::trim).find(is_code);
    last_code.is_none_or(|line| line.rsplit(' ').nth(2) == Some("mod") && line.ends_with('{'))
}

fn is_remark(line: &str) -> bool {
    let comment: Option<&str> = line.trim_start().strip_prefix("//");
    comment.is_some_and(|text| !text.starts_with(['/', '!']))
}
