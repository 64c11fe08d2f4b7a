//! Explains `make_one` from its solver's own memo.

use super::text::COLUMNS;
use super::wording::{more, steps, wrap};
use super::{rows, Explanation};
use fewest::problems::make_one::fewest_moves;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::iter::successors;

type Memo = BTreeMap<u64, u64>;

const LARGEST_WHOLE_TABLE: u64 = 100;
/// How many entries to show at each end of a long memo.
const SHOWN_AT_EACH_END: usize = 54;
const MEANING: &str = "d(n) is the fewest moves from n to 1.";

pub fn make_one([n]: [u64; 1]) -> Explanation {
    let is_small: bool = n <= LARGEST_WHOLE_TABLE;
    let mut memo = Memo::new();
    for x in if is_small { 1..=n } else { n..=n } {
        fewest_moves(x, &mut memo);
    }
    let entries: Memo = memo.clone();

    // Each entry hangs under the number that its best move leads to.
    let mut parents: BTreeMap<u64, u64> = BTreeMap::new();
    let mut layers: Vec<Vec<u64>> = vec![vec![1]];
    for mut x in entries.keys().copied() {
        while x > 1 && !parents.contains_key(&x) {
            let depth: usize = fewest_moves(x, &mut memo) as usize;
            layers.resize(layers.len().max(depth + 1), Vec::new());
            layers[depth].push(x);
            x = *parents.entry(x).or_insert(best_move(x, &mut memo));
        }
    }
    let route: Vec<u64> = successors(Some(n), |x| parents.get(x).copied()).collect();

    let label = |x: u64| {
        if x == 1 || entries.contains_key(&x) {
            x.to_string()
        } else {
            format!("({x})")
        }
    };
    let name_move = |from: u64, to: u64| match from {
        _ if from == 3 * to => "÷3",
        _ if from == 2 * to => "÷2",
        _ => "−1",
    };
    let mut legend: String = format!(
        "{MEANING} Row d holds the numbers with that d(n). Values grow backward from 1, so the moves run against the arrows."
    );
    if !is_small {
        legend +=
            " These are the entries that the DP needed; (n) is only passed on the way to one.";
    }
    Explanation {
        title: format!("make_one: from {n} to 1"),
        legend,
        rows: rows(layers, &parents, &route, label),
        table: Some(if is_small {
            whole_table(&entries)
        } else {
            needed_entries(&entries)
        }),
        route: steps(&route, |x| x.to_string(), name_move),
        answer: entries[&n].to_string(),
    }
}

/// Where a best move from `x` leads, read off the DP's values.
fn best_move(x: u64, memo: &mut Memo) -> u64 {
    let divided = [3, 2].into_iter().filter(|k| x % k == 0).map(|k| x / k);
    let best = divided
        .chain([x - 1])
        .min_by_key(|&y| fewest_moves(y, memo));
    best.expect("−1 is always a move")
}

fn whole_table(entries: &Memo) -> Vec<String> {
    let mut lines: Vec<String> = vec![format!(
        "{MEANING} It is 1 + the least d after ÷3, ÷2 or −1."
    )];
    for block in &entries.iter().chunks(20) {
        let (numbers, moves): (Vec<u64>, Vec<u64>) = block.unzip();
        lines.push(String::new());
        lines.push(format!("   n:{:4}", numbers.iter().format("")));
        lines.push(format!("d(n):{:4}", moves.iter().format("")));
    }
    lines
}

fn needed_entries(entries: &Memo) -> Vec<String> {
    let mut shown: Vec<String> = entries
        .iter()
        .rev()
        .map(|(n, d)| format!("d({n})={d}"))
        .collect();
    if shown.len() > 2 * SHOWN_AT_EACH_END + 1 {
        let hidden = SHOWN_AT_EACH_END..shown.len() - SHOWN_AT_EACH_END;
        shown.splice(hidden.clone(), [format!("{} …", more(hidden.len()))]);
    }
    let mut lines: Vec<String> = vec![
        format!("{MEANING} From 4 up, d(n) = 1 + min(n%2 + d(n/2), n%3 + d(n/3))."),
        format!("The DP needed {} entries:", entries.len()),
        String::new(),
    ];
    lines.extend(wrap(shown.iter(), COLUMNS));
    lines
}
