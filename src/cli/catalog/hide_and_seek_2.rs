use super::hide_and_seek::{explain_backward, hard_inputs, moves, named_moves, search_forward};
use super::{widen, Problem};
use crate::cli::check::same_words;
use crate::cli::explain::{Explanation, Routes, Row};
use crate::cli::paste::Textbook;
use fewest::problems::hide_and_seek;
use fewest::problems::hide_and_seek_2::{output, solve, textbook, ways_from, INPUT};
use itertools::Itertools;
use std::collections::BTreeMap;

pub fn problem() -> Problem {
    Problem {
        binary: "hide_and_seek_2",
        number: Some(12851),
        title: "숨바꼭질 2",
        input: widen(INPUT),
        hard_inputs,
        answer: |x| output(solve(x[0] as i32, x[1] as i32)),
        judge: same_words,
        textbook: Textbook::ReplacesSolve,
        explain_stdin: |is_textbook| Ok(explain(fewest::io::read(INPUT), is_textbook)),
    }
}

fn explain([n, k]: [i32; 2], is_textbook: bool) -> Explanation {
    let title: String = format!("hide_and_seek_2: from {n} to {k}");
    let (explanation, (time, ways)) = match is_textbook {
        true => (forward(title, n, k), textbook(n, k)),
        false => (backward(title, n, k), solve(n, k)),
    };
    Explanation {
        shows_every_route: true,
        answer: format!("time {time}, ways {ways}"),
        ..explanation
    }
}

fn forward(title: String, n: i32, k: i32) -> Explanation {
    let search = search_forward(n, k);
    let mut ways: BTreeMap<i32, u64> = BTreeMap::from([(n, 1)]);
    for (earlier, layer) in search.layers().tuple_windows() {
        let arrivals = earlier
            .iter()
            .flat_map(|x| moves(*x).map(|next| (next, ways[x])));
        let sums = arrivals.into_grouping_map().sum();
        ways.extend(layer.iter().map(|x| (*x, sums[x])));
    }
    let routes = Routes::every(&search, &[k], moves_between);
    let rows: Vec<Row> = Row::of_search(&search, &routes, |x| format!("{x}[{}]", ways[&x]));
    let mut explanation =
        Explanation::with_rows(title, &search, named_moves, |x| x.to_string(), |_| rows);
    explanation.legend += &format!(
        " In brackets: the fastest ways from {n} to there, \
         summed over the moves from the row above."
    );
    explanation
}

fn backward(title: String, n: i32, k: i32) -> Explanation {
    let found = hide_and_seek::search(n, k);
    let (search, nearest) = &found;
    let routes = Routes::every(search, nearest, |above, below| moves_between(below, above));
    let label = |x: i32| format!("{x}[{}]", ways_from(search, x));
    let mut explanation: Explanation = explain_backward(title, [n, k], &found, &routes, label);
    explanation.legend += &format!(" In brackets: the fastest ways from there to {k}.");
    explanation
}

fn moves_between(from: i32, to: i32) -> usize {
    moves(from).iter().filter(|&&next| next == to).count()
}
