//! Shows a part of two outputs: where they first differ, or how they begin.

use super::judge::{lines, visible};

const SHOWN_LINES: usize = 20;
const LINES_BEFORE: usize = 5;
const SHOWN_CHARS: usize = 100;
const CHARS_BEFORE: usize = 40;

pub fn side_by_side(expected: &str, actual: &str) -> String {
    side_by_side_as("actual", expected, actual)
}

/// The `actual` output stands under this `heading`.
pub fn side_by_side_as(heading: &str, expected: &str, actual: &str) -> String {
    let (expected, actual) = (lines(expected), lines(actual));
    let line = common_start(expected.iter(), actual.iter());
    let column = match (expected.get(line), actual.get(line)) {
        (Some(want), Some(got)) => common_start(want.chars(), got.chars()),
        _ => 0,
    };
    let first_line = if line < SHOWN_LINES {
        0
    } else {
        line - LINES_BEFORE
    };
    let first_column = if column < SHOWN_CHARS {
        0
    } else {
        column - CHARS_BEFORE
    };
    shown_from(first_line, first_column, heading, &expected, &actual)
}

pub fn beginnings(expected: &str, actual: &str) -> String {
    shown_from(0, 0, "actual", &lines(expected), &lines(actual))
}

fn shown_from(
    first_line: usize,
    first_column: usize,
    heading: &str,
    expected: &[&str],
    actual: &[&str],
) -> String {
    let place = match (first_line, first_column) {
        (0, 0) => String::new(),
        (_, 0) => format!(", from line {}", first_line + 1),
        _ => format!(
            ", from line {}, column {}",
            first_line + 1,
            first_column + 1
        ),
    };
    let show = |lines: &[&str]| -> String {
        let from_there = lines.iter().skip(first_line);
        first_lines(from_there.map(|line| excerpt(line, first_column)))
    };
    format!(
        "expected{place}:{}\n{heading}{place}:{}",
        show(expected),
        show(actual)
    )
}

/// The first of the `lines`, each after a line break, and then how many are left out.
pub fn first_lines(mut lines: impl Iterator<Item = String>) -> String {
    let shown = lines.by_ref().take(SHOWN_LINES);
    let shown: String = shown.map(|line| format!("\n{line}")).collect();
    match lines.count() {
        0 => shown,
        more => format!("{shown}\n… {more} more line(s)"),
    }
}

fn common_start<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

fn excerpt(line: &str, first_column: usize) -> String {
    let mut chars = line.chars().skip(first_column);
    let mut shown: String = chars.by_ref().take(SHOWN_CHARS).map(visible).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}
