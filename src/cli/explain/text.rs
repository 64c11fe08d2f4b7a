//! An explanation as text.

use super::wording::{ending, more, width, wrap};
use super::{Explanation, Row};
use itertools::Itertools;

pub const COLUMNS: usize = 100;

pub fn text(explanation: &Explanation) -> String {
    let mut lines: Vec<String> = vec![explanation.title.clone()];
    if let Some(table) = &explanation.table {
        lines.extend_from_slice(table);
    } else {
        lines.extend(wrap(explanation.legend.split(' '), COLUMNS));
        lines.push(String::new());
        let names = explanation.rows.iter().map(|row| width(&row.name));
        let name_width: usize = names.fold(4, usize::max);
        lines.extend(explanation.rows.iter().map(|row| line(row, name_width)));
    }
    lines.push(String::new());
    lines.extend(ending(&explanation.route, &explanation.answer, COLUMNS));
    lines.join("\n")
}

fn line(row: &Row, name_width: usize) -> String {
    let separator: &str = if row.is_summary { ", or " } else { " " };
    let first = |count: usize| {
        let labels = row.nodes.iter().take(count).map(|node| &node.label);
        let shown: String = format!("{:>name_width$}: {}", row.name, labels.format(separator));
        match row.nodes.len() - count {
            0 => shown,
            hidden => format!("{shown} {}", more(hidden)),
        }
    };
    let mut attempts = (0..=row.nodes.len().min(COLUMNS)).rev().map(first);
    attempts
        .find(|line| width(line) <= COLUMNS)
        .expect("a bare count fits")
}
