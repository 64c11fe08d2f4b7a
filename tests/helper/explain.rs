//! `fewest explain`, as text and as a figure.

use crate::common::{assert_refused, binary, fewest, run, PROBLEMS};
use crate::sample_runner::cases::samples_of;
use crate::sample_runner::sample::read;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;

fn explain(args: &[&str], input: &str) -> String {
    let ran = fewest(&[&["explain"], args].concat(), input);
    assert_eq!(
        (ran.status, ran.stderr.as_str()),
        (Some(0), ""),
        "{args:?} {input}"
    );
    ran.stdout
}

/// An explanation in both its forms.
struct Shown {
    args: Vec<&'static str>,
    input: String,
    text: String,
    svg: String,
}

fn check_each(cases: Vec<(Vec<&'static str>, String)>) {
    for (args, input) in cases {
        let text = explain(&args, &input);
        let svg = explain(&[&args[..], &["--svg"]].concat(), &input);
        let shown = Shown {
            args,
            input,
            text,
            svg,
        };
        the_text_fits_and_its_route_can_be_replayed(&shown);
        the_figure_highlights_its_route_or_every_way(&shown);
        the_figure_is_connected_and_within_its_frame(&shown);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_text_and_figure_hold_for_each_problem() {
    let cases = [
        ("plus_or_double", "51 100"),
        ("double_once", "2 1"),
        ("hide_and_seek_2", "1 91750"),
        ("hide_and_seek_2 --textbook", "5 17"),
        ("hide_and_seek_4", "100000 0"),
        ("hide_and_seek_4 --textbook", "4 11"),
        ("emoticon", "11"),
        ("make_one", "999999999999999999"),
        ("make_one --textbook", "642"),
    ];
    check_each(
        cases
            .map(|(args, input)| (args.split(' ').collect(), input.to_string()))
            .into(),
    );
}

#[test]
#[ignore = "cargo long-test"]
fn long_text_and_figure_hold_for_many_inputs() {
    check_each(many_cases());
}

/// The samples, the inputs with the most to show, and seeded random ones.
fn many_cases() -> Vec<(Vec<&'static str>, String)> {
    let mut cases = Vec::new();
    let mut random = fastrand::Rng::with_seed(4);
    for name in PROBLEMS {
        for sample in samples_of(name) {
            cases.push((name, read(&sample.input).unwrap()));
        }
        let (count, range, extremes): (_, _, &[&str]) = match name {
            "plus_or_double" | "double_once" => (2, 1..=100, &["2 1", "51 50", "100 1", "60 100"]),
            "emoticon" => (1, 2..=1000, &[]),
            "make_one" => (1, 1..=10u64.pow(18), &["100", "101", "999999999999999999"]),
            _ => (
                2,
                0..=100_000,
                &["100000 0", "100000 98304", "0 0", "35 0", "0 91750", "1 2"],
            ),
        };
        cases.extend(extremes.iter().map(|input| (name, input.to_string())));
        cases.extend((0..15).map(|_| {
            (
                name,
                (0..count).map(|_| random.u64(range.clone())).join(" "),
            )
        }));
    }
    // The textbook table stops at 10^6.
    let for_the_table = |input: &str| (input.trim().parse::<u64>().unwrap() - 1) % 1_000_000 + 1;
    let with_flags = |(name, input): (&'static str, String)| {
        let textbook = match name {
            "make_one" => Some(for_the_table(&input).to_string()),
            _ => name.starts_with("hide").then(|| input.clone()),
        };
        let textbook = textbook.map(|input| (vec![name, "--textbook"], input));
        textbook.into_iter().chain([(vec![name], input)])
    };
    cases.into_iter().flat_map(with_flags).collect()
}

#[test]
fn the_text_shows_layers_route_and_answer() {
    for (name, input, parts) in [
        (
            "plus_or_double",
            "2 9",
            &["1: 3 4\n   2: 5 6 8\n", "2, ×2 → 4, ×2 → 8, +1 → 9"][..],
        ),
        (
            "plus_or_double",
            "51 100",
            &["… 24 more layers", "49: 100\n", "+1 × 49 → 100"],
        ),
        ("double_once", "1 2", &["1: (2,no) (2,yes)\n"]),
        ("12851", "5 17", &["backward", " 5[2] ", "time 4, ways 2"]),
        (
            "13913",
            "100000 0",
            &["backward", "from 100000 to 34: −1 × 99,966"],
        ),
        (
            "emoticon",
            "11",
            &["3: (2,2) (3,1)\n", "copy →", "paste →", "delete →"],
        ),
        ("make_one", "5", &["d(n):   0   1   1   2   3\n"]),
        ("make_one", "10", &["10, −1 → 9, ÷3 → 3, ÷3 → 1"]),
        ("make_one", "642", &["d(642)=10 d(321)=9 d(214)=10"]),
        (
            "12851 --textbook",
            "5 17",
            &["   1: 4[1] 6[1] 10[1]\n", " 17[2] ", "time 4, ways 2"],
        ),
        (
            "12851 --textbook",
            "1 4",
            &["   1: 0[1] 2[2]\n   2: 3[2] 4[2]\n"],
        ),
        ("13913 --textbook", "5 17", &["   0: 5\n   1: 4 6 10\n"]),
        (
            "1463 --textbook",
            "642",
            &[
                " 642\nd(n):",
                "d(642) = 1 + min(d(214)=10, d(321)=9, d(641)=",
            ],
        ),
    ] {
        let text = explain(&name.split(' ').collect_vec(), input);
        assert!(
            parts.iter().all(|part| text.contains(part)),
            "{parts:?} in\n{text}"
        );
    }
}

/// The state after a move, by the problem's own rules. `None` if the move is not allowed there.
fn replay(problem: &str, name: &str, state: &[i64]) -> Option<Vec<i64>> {
    Some(match (problem, name, state) {
        ("emoticon", "copy", &[screen, _]) => vec![screen, screen],
        ("emoticon", "paste", &[screen, clipboard @ (1..)]) => vec![screen + clipboard, clipboard],
        ("emoticon", "delete", &[screen @ (1..), clipboard]) => vec![screen - 1, clipboard],
        ("double_once", "+1", &[x, doubled]) => vec![x + 1, doubled],
        ("double_once", "×2", &[x, 0]) => vec![2 * x, 1],
        ("make_one", "÷3", &[x]) if x % 3 == 0 => vec![x / 3],
        ("make_one", "÷2", &[x]) if x % 2 == 0 => vec![x / 2],
        ("make_one", "+1" | "×2", _) | ("plus_or_double", "−1", _) => return None,
        (_, "−1", &[x]) => vec![x - 1],
        (_, "+1", &[x]) => vec![x + 1],
        (_, "×2", &[x]) => vec![2 * x],
        _ => return None,
    })
}

/// The numbers in a state's label, where "no" is 0 and "yes" is 1, and a count of ways is left out.
fn numbers(label: &str) -> Vec<i64> {
    let label = label
        .split('[')
        .next()
        .unwrap()
        .replace("no", "0")
        .replace("yes", "1");
    let words = label.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// Replays the route in an explanation's text, and gives each state on it. None if it has none.
fn replayed_route(problem: &str, text: &str) -> Vec<Vec<i64>> {
    let Some((_, route)) = text.split_once("Route: ") else {
        return Vec::new();
    };
    let route = route.split_once("\nAnswer").unwrap().0.replace('\n', " ");
    let mut steps = route.split(", ");
    let mut states = vec![numbers(steps.next().unwrap())];
    for step in steps {
        let (moves, reached) = step.split_once(" → ").unwrap();
        let (name, times) = moves.split_once(" × ").unwrap_or((moves, "1"));
        for _ in 0..times.replace(',', "").parse().unwrap() {
            let next = replay(problem, name, &states[states.len() - 1]);
            states.push(next.unwrap_or_else(|| panic!("{step} is not allowed in\n{text}")));
        }
        assert_eq!(states.last(), Some(&numbers(reached)), "{step} in\n{text}");
    }
    states
}

fn the_text_fits_and_its_route_can_be_replayed(shown: &Shown) {
    let Shown {
        args, input, text, ..
    } = shown;
    let name = args[0];
    assert!(text.lines().count() <= 80, "{text}");
    assert!(
        text.lines().all(|line| line.chars().count() <= 100),
        "{text}"
    );

    let answer = run(&binary(name), &[], input).stdout;
    let answer = answer.lines().next().unwrap();
    let last_words = text.lines().last().unwrap().split([' ', ',']).collect_vec();
    assert!(last_words.contains(&answer), "{answer} in\n{text}");

    let route = replayed_route(name, text);
    assert_eq!(Ok(route.len() as i64 - 1), answer.parse::<i64>(), "{text}");
    let ends = match numbers(input)[..] {
        [n] if name == "make_one" => (n, 1),
        [s] => (1, s),
        ref pair => (pair[0], pair[1]),
    };
    assert!(
        route.is_empty() || (route[0][0], route[route.len() - 1][0]) == ends,
        "{text}"
    );
}

#[test]
fn the_textbook_flag_changes_only_what_has_a_shortcut() {
    for (name, input) in [
        ("plus_or_double", "2 9"),
        ("double_once", "2 9"),
        ("emoticon", "11"),
    ] {
        assert_eq!(
            explain(&[name, "--textbook"], input),
            explain(&[name], input)
        );
    }
    let ran = fewest(&["explain", "1463", "--textbook"], "1000001");
    assert_refused(&ran, &["stops at 1000000"]);
}

#[test]
fn a_file_gets_what_stdout_would_and_a_digest() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let args = ["1463", "-o", file.path().to_str().unwrap()];
    assert_eq!(explain(&args, "10"), "");
    assert_eq!(
        fewest(&[&["explain"], &args[..]].concat(), "x").status,
        Some(2)
    );
    let saved = fs::read_to_string(&file).unwrap();
    let rest = saved.strip_prefix(&explain(&["1463"], "10")).unwrap();
    assert!(rest.contains("Digest") && rest.trim().lines().count() == 1);
}

/// A figure's highlighted boxes, top to bottom: each label, and how many highlighted paths of
/// arrows lead to it from the top.
fn highlights(svg: &str) -> Vec<Vec<(String, u64)>> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.root_element().children();
    let mut rows: BTreeMap<i64, Vec<(i64, String, u64)>> = BTreeMap::new();
    let mut arriving = Vec::new();
    for element in elements.filter(|e| e.attribute("stroke") == Some("#bc4c00")) {
        let number = |key| numbers(element.attribute(key).unwrap())[0];
        if element.has_tag_name("path") {
            arriving.push(number("d"));
            continue;
        }
        let above = rows.range(..number("y")).next_back().map(|(_, row)| row);
        let paths = above.map_or(1, |row| {
            let source = |x: i64| row.iter().find(|b| (b.0 - x).abs() <= 8).unwrap().2;
            arriving.drain(..).map(source).sum()
        });
        let label = element.next_sibling_element().unwrap().text().unwrap();
        let centre = number("x") + number("width") / 2;
        rows.entry(number("y"))
            .or_default()
            .push((centre, label.to_string(), paths));
    }
    let without_centres =
        |row: Vec<(i64, String, u64)>| row.into_iter().map(|b| (b.1, b.2)).collect();
    rows.into_values().map(without_centres).collect()
}

fn the_figure_highlights_its_route_or_every_way(shown: &Shown) {
    let Shown {
        args,
        input,
        text,
        svg,
    } = shown;
    let (name, rows) = (args[0], highlights(svg));
    let route = replayed_route(name, text);
    let is_folded = svg.contains("more layers");
    if !is_folded && !svg.contains(">walk<") {
        assert_eq!(rows.len(), route.len(), "{args:?} {input}");
    }
    for row in &rows {
        let is_shown =
            |(label, _): &(String, u64)| label.contains(' ') || route.contains(&numbers(label));
        assert!(row.iter().any(is_shown), "{args:?} {input}");
        assert!(
            row.len() == 1 || name == "hide_and_seek_2",
            "{args:?} {input}"
        );
    }
    if name == "hide_and_seek_2" && !is_folded {
        let ways = numbers(&run(&binary(name), &[], input).stdout)[1];
        let drawn: u64 = rows[rows.len() - 1].iter().map(|(_, paths)| paths).sum();
        assert_eq!(drawn, ways as u64, "{args:?} {input}");
    }
}

#[test]
fn the_figure_highlights_both_ways_from_5_to_17() {
    let rows = highlights(&explain(&["12851", "--textbook", "--svg"], "5 17"));
    let labels = rows
        .iter()
        .map(|row| row.iter().map(|b| numbers(&b.0)[0]).sorted().join(" "));
    assert_eq!(labels.collect_vec(), ["5", "4 10", "8 9", "16 18", "17"]);
}

fn the_figure_is_connected_and_within_its_frame(shown: &Shown) {
    let Shown {
        args, input, svg, ..
    } = shown;
    let name = args[0];
    let document = roxmltree::Document::parse(svg).unwrap();
    let figure = document.root_element();
    let size = |node: roxmltree::Node, key| node.attribute(key).unwrap().parse::<u32>().unwrap();
    let (width, height) = (size(figure, "width"), size(figure, "height"));
    assert!(width <= 1000 && height <= 3000, "{name} {input}");

    let all = |tag| figure.children().filter(move |node| node.has_tag_name(tag));
    let boxes = all("rect").skip(1).collect_vec();
    let more_arrows = all("path").count() + 1 - boxes.len();
    assert!(
        more_arrows == 0 || name == "hide_and_seek_2",
        "{name} {input}"
    );
    let row_names = all("text").filter_map(|t| t.text().filter(|_| size(t, "x") == 20));
    let rows = row_names.filter(|t| t.parse::<u32>().is_ok() || ["…", "walk"].contains(t));
    assert_eq!(
        boxes.iter().map(|&b| size(b, "y")).dedup().count(),
        rows.count(),
        "{name} {input}"
    );
    for (y, row) in &boxes.iter().chunk_by(|&&node| size(node, "y")) {
        let row = row.copied().collect_vec();
        let edges = row
            .iter()
            .flat_map(|&b| [size(b, "x"), size(b, "x") + size(b, "width")]);
        assert!(
            y < height && edges.chain([width]).is_sorted(),
            "{name} {input}"
        );
    }
}

#[test]
fn input_is_read_as_the_binary_reads_it() {
    for name in PROBLEMS {
        for bad in ["", "5.0", "5 5 5", "-1 -1"] {
            assert_eq!(
                fewest(&["explain", name], bad),
                run(&binary(name), &[], bad)
            );
        }
    }
    assert_eq!(
        explain(&["1463"], "\u{feff}+010\r\n"),
        explain(&["1463"], "10")
    );
}
