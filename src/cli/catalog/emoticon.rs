use super::{least_for_each_answer, widen, Problem};
use crate::cli::check::same_words;
use crate::cli::explain::Explanation;
use crate::cli::paste::Textbook;
use fewest::bfs;
use fewest::problems::emoticon::{moves, search, solve, INPUT};
use std::collections::BTreeMap;
use std::iter::zip;

pub fn problem() -> Problem {
    Problem {
        binary: "emoticon",
        number: Some(14226),
        title: "이모티콘",
        input: widen(INPUT),
        hard_inputs,
        answer: |x| solve(x[0] as i16).to_string(),
        judge: same_words,
        textbook: Textbook::IsSolve,
        explain_stdin: |_| Ok(explain(fewest::io::read(INPUT))),
    }
}

/// One search answers every S, if it goes on until each screen from 0 up has appeared.
fn hard_inputs() -> Vec<Vec<i128>> {
    let max: i16 = *INPUT[0].1.end();
    let mut times: BTreeMap<i128, usize> = BTreeMap::new();
    bfs::search((1, 0), (max, max), moves, |(screen, _), time| {
        times.entry(screen.into()).or_insert(time);
        times.len() > max as usize
    });
    least_for_each_answer(times.split_off(&2).into_iter())
}

fn explain([s]: [i16; 1]) -> Explanation {
    let title: String = format!("emoticon: from 1 to {s}");
    let named_moves = |state: (i16, i16)| zip(["copy", "paste", "delete"], moves(state));
    let label = |(screen, clipboard): (i16, i16)| format!("({screen},{clipboard})");
    let mut explanation = Explanation::of_search(title, &search(s), named_moves, label);
    explanation.legend += " A state is (screen, clipboard).";
    explanation
}
