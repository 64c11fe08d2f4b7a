//! Explains each BFS problem from its solver's own search.

use super::wording::{steps, thousands};
use super::{rows, Explanation, Node, Row};
use fewest::bfs::{Search, State};
use fewest::problems;

const FORWARD: &str = "Row d holds the states that d moves reach first.";

pub fn plus_or_double([a, b]: [i32; 2]) -> Explanation {
    let search = problems::plus_or_double::search(a, b);
    let route: Vec<i32> = search.route(b).unwrap_or_default();
    Explanation {
        title: format!("plus_or_double: from {a} to {b}"),
        legend: FORWARD.to_string(),
        rows: search_rows(&search, &route, number),
        table: None,
        route: steps(&route, number, name_move),
        answer: or_unreachable(problems::plus_or_double::solve(a, b)),
    }
}

pub fn double_once([a, b]: [i32; 2]) -> Explanation {
    let search = problems::double_once::search(a, b);
    let route: Vec<(i32, bool)> = route_to(&search, |(x, _)| x == b);
    let label = |(x, doubled): (i32, bool)| format!("({x},{})", if doubled { "yes" } else { "no" });
    Explanation {
        title: format!("double_once: from {a} to {b}"),
        legend: format!("{FORWARD} A state is (value, doubling used)."),
        rows: search_rows(&search, &route, label),
        table: None,
        route: steps(
            &route,
            label,
            |from, to| if from.1 == to.1 { "+1" } else { "×2" },
        ),
        answer: or_unreachable(problems::double_once::solve(a, b)),
    }
}

pub fn emoticon([s]: [i16; 1]) -> Explanation {
    let search = problems::emoticon::search(s);
    let route: Vec<(i16, i16)> = route_to(&search, |(screen, _)| screen == s);
    let label = |(screen, clipboard): (i16, i16)| format!("({screen},{clipboard})");
    let name_move = |from: (i16, i16), to: (i16, i16)| match to.0 - from.0 {
        0 => "copy",
        1.. => "paste",
        _ => "delete",
    };
    Explanation {
        title: format!("emoticon: from 1 to {s}"),
        legend: format!("{FORWARD} A state is (screen, clipboard)."),
        rows: search_rows(&search, &route, label),
        table: None,
        route: steps(&route, label, name_move),
        answer: problems::emoticon::solve(s).to_string(),
    }
}

pub fn hide_and_seek_2([n, k]: [i32; 2]) -> Explanation {
    use problems::hide_and_seek_2::{solve, ways_from};
    let label = |search: &Search<i32>, x: i32| format!("{x}[{}]", ways_from(search, x));
    let mut explanation: Explanation = hide_and_seek("hide_and_seek_2", n, k, label);
    explanation.legend += &format!(" In brackets: the fastest ways from there to {k}.");
    let (time, ways) = solve(n, k);
    explanation.answer = format!("time {time}, ways {ways}");
    explanation
}

pub fn hide_and_seek_4([n, k]: [i32; 2]) -> Explanation {
    hide_and_seek("hide_and_seek_4", n, k, |_, x| number(x))
}

fn hide_and_seek(
    binary: &str,
    n: i32,
    k: i32,
    label: fn(&Search<i32>, i32) -> String,
) -> Explanation {
    let (search, nearest) = problems::hide_and_seek::search(n, k);
    let (time, route) = problems::hide_and_seek_4::solve(n, k);
    let route: Vec<i32> = route.collect();
    let depth: usize = search.layers().count() - 1;
    let mut rows: Vec<Row> = search_rows(&search, &route[time - depth..], |x| label(&search, x));
    let mut legend: String = format!(
        "The search runs backward from {k}, undoing +1, −1 and ×2. \
         Row d holds the positions whose fastest route to {k} takes d moves."
    );
    if time > depth {
        legend += &format!(" It stops at row {depth}: before its last {depth} moves, a fastest route walks straight.");
        let last_layer: &[i32] = search.layers().last().unwrap_or_default();
        let walk = |&end: &i32| Node {
            label: format!(
                "from {n} to {end}: {} × {}",
                if end > n { "+1" } else { "−1" },
                thousands(time - depth)
            ),
            parent: last_layer.iter().filter(|&&x| x < end).count(),
            on_route: end == nearest[0],
        };
        rows.push(Row {
            name: "walk".to_string(),
            nodes: nearest.iter().map(walk).collect(),
            is_summary: true,
        });
    }
    Explanation {
        title: format!("{binary}: from {n} to {k}"),
        legend,
        rows,
        table: None,
        route: steps(&route, number, name_move),
        answer: time.to_string(),
    }
}

fn search_rows<S: State>(search: &Search<S>, route: &[S], label: impl Fn(S) -> String) -> Vec<Row> {
    let parents = search.discoveries().map(|(from, to)| (to, from)).collect();
    rows(
        search.layers().map(<[S]>::to_vec).collect(),
        &parents,
        route,
        label,
    )
}

/// The route to the first goal that the search found; empty if there is none.
fn route_to<S: State>(search: &Search<S>, is_goal: impl Fn(S) -> bool) -> Vec<S> {
    let goal: Option<&S> = search.layers().flatten().find(|&&state| is_goal(state));
    goal.and_then(|&goal| search.route(goal))
        .unwrap_or_default()
}

fn number(x: i32) -> String {
    x.to_string()
}

fn name_move(from: i32, to: i32) -> &'static str {
    match to - from {
        1 => "+1",
        -1 => "−1",
        _ => "×2",
    }
}

fn or_unreachable(moves: Option<usize>) -> String {
    moves.map_or("-1 (no row holds the target)".to_string(), |m| {
        m.to_string()
    })
}
