use super::{least_for_each_answer, widen, Problem};
use crate::cli::check::same_words;
use crate::cli::explain::wording::{more, steps, wrap};
use crate::cli::explain::{Explanation, Routes, Row, COLUMNS};
use crate::cli::paste::Textbook;
use fewest::problems::make_one::{fewest_moves, solve, textbook, INPUT, TABLE_MAX};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::iter::successors;

type Entries = BTreeMap<u64, u64>;

const SHOWN_OF_A_TABLE: u64 = 100;
/// How many entries to show at each end of a long memo.
const SHOWN_AT_EACH_END: usize = 54;
const MEANING: &str = "d(n) is the fewest moves from n to 1.";

const PRINT_FROM_TABLE: &str = r#"match textbook(n) {
        Ok(d) => io::print(d[n as usize]),
        Err(cause) => {
            eprintln!("error: {cause}");
            std::process::exit(2);
        }
    }"#;

pub fn problem() -> Problem {
    Problem {
        binary: "make_one",
        number: Some(1463),
        title: "1로 만들기",
        input: widen([("N", 1..=TABLE_MAX)]),
        hard_inputs: || {
            let table: Vec<u32> = textbook(TABLE_MAX).expect("it is within the table");
            least_for_each_answer((1..).zip(table[1..].iter().map(|&d| d as usize)))
        },
        answer: |x| solve(x[0] as u64).to_string(),
        judge: same_words,
        textbook: Textbook::NeedsEnding(PRINT_FROM_TABLE),
        explain_stdin: |is_textbook| explain(fewest::io::read(INPUT), is_textbook),
    }
}

pub fn large_problem() -> Problem {
    Problem {
        number: Some(27440),
        title: "1로 만들기 3",
        input: widen(INPUT),
        textbook: Textbook::FallsShort(
            "the textbook table stops at 10^6, so it solves 1463 but not 27440",
        ),
        ..problem()
    }
}

fn explain([n]: [u64; 1], is_textbook: bool) -> Result<Explanation, String> {
    if is_textbook || n <= SHOWN_OF_A_TABLE {
        let table: Vec<u32> = textbook(n)?;
        let d = |x: u64| u64::from(table[x as usize]);
        let shown = n.saturating_sub(SHOWN_OF_A_TABLE) + 1..=n;
        let entries: Entries = shown.map(|x| (x, d(x))).collect();
        let mut lines: Vec<String> = table_lines(&entries);
        if is_textbook && n > 1 {
            let options = named_moves(n).map(|(_, x)| format!("d({x})={}", d(x)));
            let options: String = itertools::join(options, ", ");
            lines.extend([String::new(), format!("d({n}) = 1 + min({options})")]);
        }
        let passed: &str =
            "These are the table's last entries; (n) is an earlier one on their way.";
        return Ok(explain_entries(n, &entries, d, lines, passed));
    }
    let mut memo = Entries::new();
    fewest_moves(n, &mut memo);
    let entries: Entries = memo.clone();
    let d = |x: u64| fewest_moves(x, &mut memo);
    let passed: &str =
        "These are the entries that the DP needed; (n) is only passed on the way to one.";
    Ok(explain_entries(
        n,
        &entries,
        d,
        memo_lines(&entries),
        passed,
    ))
}

fn named_moves(x: u64) -> impl Iterator<Item = (&'static str, u64)> {
    let exact = [("÷3", 3), ("÷2", 2)]
        .into_iter()
        .filter(move |(_, k)| x % k == 0);
    let divided = exact.map(move |(name, k)| (name, x / k));
    divided.chain([("−1", x - 1)])
}

/// Hangs each entry under the number that its best move leads to. `passed` tells of the numbers
/// between the entries, which only a large `n` has.
fn explain_entries(
    n: u64,
    entries: &Entries,
    mut d: impl FnMut(u64) -> u64,
    table: Vec<String>,
    passed: &str,
) -> Explanation {
    let mut parents: BTreeMap<u64, u64> = BTreeMap::new();
    let mut layers: Vec<Vec<u64>> = vec![vec![1]];
    for mut x in entries.keys().copied() {
        while x > 1 && !parents.contains_key(&x) {
            let depth = d(x) as usize;
            layers.resize(layers.len().max(depth + 1), Vec::new());
            layers[depth].push(x);
            let best: Option<u64> = named_moves(x).map(|(_, y)| y).min_by_key(|&y| d(y));
            x = *parents
                .entry(x)
                .or_insert(best.expect("−1 is always a move"));
        }
    }
    let route: Vec<u64> = successors(Some(n), |x| parents.get(x).copied()).collect();
    let highlighted = Routes::one(&route.iter().rev().copied().collect_vec());
    let label = |x: u64| match x == 1 || entries.contains_key(&x) {
        true => x.to_string(),
        false => format!("({x})"),
    };
    let mut legend: String = format!(
        "{MEANING} Row d holds the numbers with that d(n). \
         Values grow backward from 1, so the moves run against the arrows."
    );
    if n > SHOWN_OF_A_TABLE {
        legend = format!("{legend} {passed}");
    }
    Explanation {
        title: format!("make_one: from {n} to 1"),
        legend,
        rows: Row::of_layers(layers, &parents, &highlighted, label),
        shows_every_route: false,
        table: Some(table),
        route: steps(&route, named_moves, |x| x.to_string()),
        answer: entries[&n].to_string(),
    }
}

fn table_lines(entries: &Entries) -> Vec<String> {
    let mut lines: Vec<String> = vec![format!(
        "{MEANING} It is 1 + the least d after ÷3, ÷2 or −1."
    )];
    if !entries.contains_key(&1) {
        lines.push("The table is filled from 1 up, and ends like this:".to_string());
    }
    let has_long_numbers: bool = entries.keys().any(|&n| n > 999);
    let (width, per_line) = if has_long_numbers { (8, 10) } else { (4, 20) };
    for block in &entries.iter().chunks(per_line) {
        let (numbers, moves): (Vec<u64>, Vec<u64>) = block.unzip();
        lines.push(String::new());
        lines.push(format!("   n:{:width$}", numbers.iter().format("")));
        lines.push(format!("d(n):{:width$}", moves.iter().format("")));
    }
    lines
}

fn memo_lines(entries: &Entries) -> Vec<String> {
    let shown = entries.iter().rev().map(|(n, d)| format!("d({n})={d}"));
    let mut shown: Vec<String> = shown.collect();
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
