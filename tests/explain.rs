//! `fewest explain`, as text and as a figure.

mod common;

use common::{binary, entries, fewest, root, run, PROBLEMS};
use itertools::Itertools;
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

/// The samples, the inputs with the most to show, and seeded random ones.
fn cases() -> Vec<(&'static str, String)> {
    let mut cases = Vec::new();
    let mut random = fastrand::Rng::with_seed(4);
    for name in PROBLEMS {
        let files = entries(&root().join("samples").join(name));
        let samples = files
            .iter()
            .filter(|file| file.extension().is_some_and(|e| e == "in"));
        cases.extend(samples.map(|file| (name, fs::read_to_string(file).unwrap())));
        let (count, range, extremes): (_, _, &[&str]) = match name {
            "plus_or_double" | "double_once" => (2, 1..=100, &["2 1", "51 50", "100 1", "60 100"]),
            "emoticon" => (1, 2..=1000, &[]),
            "make_one" => (1, 1..=10u64.pow(18), &["100", "101", "999999999999999999"]),
            _ => (2, 0..=100_000, &["100000 0", "100000 98304", "0 0", "35 0"]),
        };
        cases.extend(extremes.iter().map(|input| (name, input.to_string())));
        cases.extend((0..15).map(|_| {
            (
                name,
                (0..count).map(|_| random.u64(range.clone())).join(" "),
            )
        }));
    }
    cases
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
    ] {
        let text = explain(&[name], input);
        assert!(
            parts.iter().all(|part| text.contains(part)),
            "{parts:?} in\n{text}"
        );
    }
}

#[test]
fn the_text_fits_and_agrees_with_the_binary() {
    for (name, input) in cases() {
        let text = explain(&[name], &input);
        assert!(text.lines().count() <= 80, "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 100),
            "{text}"
        );

        let answer = run(&binary(name), &[], &input).stdout;
        let answer = answer.lines().next().unwrap();
        let last_words = text.lines().last().unwrap().split([' ', ',']).collect_vec();
        assert!(last_words.contains(&answer), "{answer} in\n{text}");

        // Each arrow is one move, or as many as the count before it.
        let route = text.split_once("Route:").map_or("", |(_, route)| route);
        let words = route.split_whitespace().collect_vec();
        let arrows = words.windows(2).filter(|pair| pair[1] == "→");
        let is_count = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        let moves = arrows.map(|pair| Some(pair[0]).filter(is_count).unwrap_or("1"));
        let moves: i64 = moves
            .map(|count| count.replace(',', "").parse::<i64>().unwrap())
            .sum();
        assert_eq!(moves, answer.parse::<i64>().unwrap().max(0), "{text}");
    }
}

#[test]
fn the_figure_is_a_tree_within_its_frame() {
    for (name, input) in cases() {
        let svg = explain(&[name, "--svg"], &input);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let figure = document.root_element();
        let size =
            |node: roxmltree::Node, key| node.attribute(key).unwrap().parse::<u32>().unwrap();
        let (width, height) = (size(figure, "width"), size(figure, "height"));
        assert!(width <= 1000 && height <= 3000, "{name} {input}");

        let all = |tag| figure.children().filter(move |node| node.has_tag_name(tag));
        let boxes = all("rect").skip(1).collect_vec();
        assert_eq!(all("path").count(), boxes.len() - 1, "{name} {input}");
        let row_names = all("text").filter_map(|t| t.text().filter(|_| size(t, "x") == 20));
        let rows = row_names.filter(|t| t.parse::<u8>().is_ok() || ["…", "walk"].contains(t));
        assert_eq!(
            boxes.iter().map(|&b| size(b, "y")).dedup().count(),
            rows.count(),
            "{name} {input}"
        );
        let has_route = svg.contains("Route:");
        for (y, row) in &boxes.iter().chunk_by(|&&node| size(node, "y")) {
            let row = row.copied().collect_vec();
            let edges = row
                .iter()
                .flat_map(|&b| [size(b, "x"), size(b, "x") + size(b, "width")]);
            assert!(
                y < height && edges.chain([width]).is_sorted(),
                "{name} {input}"
            );
            let highlighted = row
                .iter()
                .filter(|b| b.attribute("stroke-width") != Some("1"));
            assert!(
                highlighted.count() <= usize::from(has_route),
                "{name} {input}"
            );
        }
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

#[test]
fn the_readme_figure_is_current() {
    let path = "samples/plus_or_double/sample.svg";
    assert!(
        fs::read_to_string(root().join(path)).unwrap()
            == explain(&["plus_or_double", "--svg"], "2 9"),
        "run: echo 2 9 | cargo run -q -- explain plus_or_double --svg > {path}"
    );
}
