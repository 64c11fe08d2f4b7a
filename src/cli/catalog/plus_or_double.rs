use super::{widen, Problem};
use crate::cli::check::same_words;
use crate::cli::explain::Explanation;
use crate::cli::paste::Textbook;
use fewest::problems::plus_or_double::{moves, output, search, solve, INPUT};
use std::iter::zip;

pub fn problem() -> Problem {
    Problem {
        binary: "plus_or_double",
        number: None,
        title: "x+1 or 2x",
        input: widen(INPUT),
        // The search that reaches the most, and the longest route.
        hard_inputs: || vec![vec![2, 1], vec![51, 100]],
        answer: |x| output(solve(x[0] as i32, x[1] as i32)).to_string(),
        judge: same_words,
        textbook: Textbook::IsSolve,
        explain_stdin: |_| Ok(explain(fewest::io::read(INPUT))),
    }
}

fn explain([a, b]: [i32; 2]) -> Explanation {
    let title: String = format!("plus_or_double: from {a} to {b}");
    let named_moves = |x: i32| zip(["+1", "×2"], moves(x));
    Explanation::of_search(title, &search(a, b), named_moves, |x| x.to_string())
}
