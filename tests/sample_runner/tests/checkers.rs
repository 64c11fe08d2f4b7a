//! A binary's checker decides where its output differs from the sample's.

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../../programs/route_checker.rs"]
mod route_checker;

use crate::common::fewest;
use crate::common::files::write;
use crate::common::process::Limits;
use crate::programs::build;
use crate::sample_runner::checker::{self, ask};
use crate::sample_runner::sample::Sample;
use crate::sample_runner::solution::{Options, Solution};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

static ROUTE: LazyLock<PathBuf> = LazyLock::new(|| {
    build(
        "route_checker",
        include_str!("../../programs/route_checker.rs"),
    )
});

/// Prints its input, and ends as that asks.
static ECHO: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        print!("{input}");
        while input == "flood\n" { print!("{input:9999}"); }
        assert!(input != "crash\n");
    }"#;
    build("echo", source)
});

/// Acts as the sample's answer asks.
static OBEDIENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = r#"fn main() {
        let texts = Vec::from_iter(std::env::args().skip(1).flat_map(std::fs::read_to_string));
        println!("{texts:?}\u{1b}");
        eprintln!("on stderr");
        match texts[2].trim() {
            "picky" => assert_eq!(texts[1], "other\n"),
            "lenient" => std::process::exit((texts[1] == "nonsense\n").into()),
            "hang" => std::thread::sleep(std::time::Duration::from_secs(600)),
            "hoard" => { let _held = vec![1_u8; 100 << 20]; loop { std::thread::park() } }
            "flood" => loop { println!("{:9999}", 7) },
            status => std::process::exit(status.parse().expect("a status")),
        }
    }"#;
    build("obedient", source)
});

fn usual_limits() -> Limits {
    checker::limits(&Options::of_this_test())
}

fn sample(input: &str, answer: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "a.in", input);
    write(&folder, "a.out", answer);
    let [input, output] = ["a.in", "a.out"].map(|name| folder.path().join(name));
    let mut solution = Solution::new("echo", &ECHO);
    solution.checker = Some(Ok(OBEDIENT.clone()));
    Sample { input, output }.run(&solution)
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_decides_only_on_a_finished_output_that_differs() {
    assert_eq!(sample("other", "picky"), Ok(()));
    for nothing in ["", " \n\n"] {
        let report = sample(nothing, "lenient").unwrap_err();
        assert!(report.contains("it accepts an empty output."), "{report}");
    }
    assert_eq!([sample("a", "lenient"), sample("", "")], [Ok(()), Ok(())]);
    assert_eq!(sample("1 ", "1"), Ok(()));
    for status in [1, 2] {
        let report = format!(
            "the checker obedient rejects the output\n\
             [\"a\\nb\\n\", \"a\\nb\\n\", \"{status}\\n\"]\\u{{1b}}\n\
             the checker's stderr:\non stderr\nexpected:\n{status}\nactual:\na\nb"
        );
        assert_eq!(
            sample("\u{feff}a\r\nb", &format!("{status}\r\n")),
            Err(report)
        );
    }
    for (input, cause) in [("crash", "exit status 101"), ("flood", "too much output")] {
        let report = sample(input, "0").unwrap_err();
        assert!(report.starts_with(cause), "{report}");
    }
}

/// A checker's body, an answer, and another output that it accepts.
type Row = (&'static str, &'static str, &'static str);

/// One program holds them all, and takes the number of a row as its input.
fn verdicts(name: &str, rows: &[Row]) -> Vec<Result<(), String>> {
    let arms = rows
        .iter()
        .enumerate()
        .map(|(i, (body, ..))| format!("\"{i}\" => {{ {body} }}\n"));
    let source = format!(
        "#![allow(unused)]
        use std::{{fmt::Debug, process::exit, str::FromStr}};
        fn all<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {{
            text.split_whitespace().map(|word| word.parse().unwrap()).collect()
        }}
        fn sorted<T: Ord>(mut all: Vec<T>) -> Vec<T> {{ all.sort(); all }}
        fn main() {{
            let texts = Vec::from_iter(std::env::args().skip(1).flat_map(std::fs::read_to_string));
            let (output, answer) = (texts[1].trim(), texts[2].trim());
            match texts[0].as_str() {{ {} _ => () }}
        }}",
        String::from_iter(arms)
    );
    let checker = build(name, &source);
    let verdict = |(i, &(_, answer, output)): (usize, &Row)| {
        ask(
            &checker,
            "a.in",
            [&i.to_string(), output, answer],
            usual_limits(),
        )
    };
    rows.iter().enumerate().map(verdict).collect()
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_cannot_tell_wrong_from_right_is_not_trusted() {
    #[rustfmt::skip]
    let rows = [
        ("", "42\n", "0\n"),
        ("if output != answer { println!(\"WA\"); }", "42\n", "0\n"),
        ("assert_eq!(answer, \"42\");", "42\n", "0\n"),
        ("if output.contains('n') { exit(7); }", "42\n", "0\n"),
        ("if all::<i32>(output)[0] != 5 { println!(\"WA\"); }", "5\n", "6\n"),
        ("if (all::<f64>(output)[0] - 5.0).abs() > 1e6 { exit(1); }", "5\n", "6\n"),
        ("all::<i32>(output)[0];", "2147483647\n", "6\n"),
        ("all::<i64>(output)[1];", "-9000000000000000000 9000000000000000000\n", "6 6\n"),
        ("all::<u8>(output)[0];", "255\n", "6\n"),
        ("all::<f64>(output)[0];", "1.5e-7\n", "6\n"),
        ("let all = all::<usize>(output); all[all[0] + 1];", "2\n6 3 1\n", "2\n6 6 6\n"),
        ("all::<i32>(output);", "", "5 -5\n"),
        ("while output == \"43\" { std::thread::park() }", "42\n", "6\n"),
        ("all::<bool>(output)[0];", "true\n", "false\n"),
        ("assert!([\"Yes\", \"No\"].contains(&output));", "Yes\n", "No\n"),
        ("assert!(output.chars().all(|c| \"UDLR\".contains(c)));", "RRDL\n", "L\n"),
        ("assert!(output.lines().all(|line| [\"push\", \"pop\"].contains(&line)));", "push\npop\n", "pop\n"),
    ];
    let verdicts = verdicts("careless", &rows);
    for (verdict, row) in verdicts.iter().zip(rows) {
        let parts = [
            "rejects nothing",
            "exit status",
            "second of its three files",
        ];
        let says_why = |report: &String| parts.iter().all(|part| report.contains(part));
        assert!(
            verdict.as_ref().is_err_and(says_why),
            "{row:?}: {verdict:?}"
        );
    }
    assert!(verdicts[1].as_ref().unwrap_err().ends_with("WA"));
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_sound_checker_is_trusted_though_it_only_asserts() {
    #[rustfmt::skip]
    let rows = [
        ("if output.parse::<i32>().is_err() { exit(1); }", "42\n", "0\n"),
        ("if output.is_empty() { exit(2); }", "42\n", "0\n"),
        ("if output == \"42\" || output == \"7\" {} else { std::process::abort(); }", "42\n", "7\n"),
        ("assert!(all::<i32>(output)[0] <= 42);", "42\n", "0\n"),
        ("assert!(all::<i32>(output)[0] >= 42);", "42\n", "50\n"),
        ("assert!(all::<i32>(output)[0] % 2 == 1);", "9\n", "1\n"),
        ("assert!((all::<f64>(output)[0] - 0.5).abs() < 1e-6);", "0.5000000000\n", "0.5\n"),
        ("assert!(all::<f64>(output)[0].abs() < 1e-6);", "0.0000000000\n", "0\n"),
        ("assert!((all::<f64>(output)[0] / 1e12 - 1.0).abs() < 1e-6);", "1000000000000.0\n", "1e12\n"),
        ("let all = all::<u8>(output); assert_ne!(all[0], all[1]);", "3 7\n", "7 3\n"),
        ("assert!(output.eq_ignore_ascii_case(answer));", "YES\n", "yes\n"),
        ("assert!(output.eq_ignore_ascii_case(answer));", "A\n", "a\n"),
        ("assert!(output.chars().rev().eq(output.chars()));", "aaa\n", "aba\n"),
        ("assert_eq!(sorted::<u8>(output.into()), sorted::<u8>(answer.into()));", "RRDD\n", "DRDR\n"),
        ("assert_eq!(sorted::<String>(all(output)), sorted::<String>(all(answer)));", "가 나\n다\n", "다 나 가\n"),
        ("assert_eq!(all::<i32>(output).iter().sum::<i32>(), 0);", "", "5 -5\n"),
        ("if !all::<u8>(output).chunks(2).all(|swap| swap[0] == swap[1]) { exit(1); }", "\n", "1 1\n"),
        ("std::thread::sleep(std::time::Duration::from_millis(1200)); assert_eq!(output, \"7\");", "42\n", "7\n"),
        ("assert_eq!(output.matches('#').count(), 3);", "#.\n##\n", "##\n.#\n"),
    ];
    for (verdict, row) in verdicts("sound", &rows).into_iter().zip(rows) {
        assert_eq!(verdict, Ok(()), "{row:?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_output_of_another_length_passes_only_if_an_empty_one_does_not() {
    const ZIPS: &str = "for (a, b) in all::<f64>(output).iter().zip(all::<f64>(answer)) {
        if (a - b).abs() > 1e-6 { exit(1); } }";
    const SUMS: &str = "assert_eq!(all::<u8>(output).iter().sum::<u8>(), 6);";
    const WANTS_A_BYTE: &str = "if texts[1].is_empty() { exit(1); }";
    let unbelieved = [
        (ZIPS, "1 2 3\n", "1.0\n"),
        (ZIPS, "1 2 3\n", "1 2 3 4\n"),
        (ZIPS, "1 2 3\n", ""),
        (WANTS_A_BYTE, "1 2 3\n", " \n"),
    ];
    let believed = [
        (ZIPS, "1 2 3\n", "1.0\n2.0 3.0\n"),
        (SUMS, "1 2 3\n", "6\n"),
        (SUMS, "1 2 3\n", "1 1 1 3\n"),
    ];
    let verdicts = verdicts("lengths", &[&unbelieved[..], &believed].concat());
    let (failures, passes) = verdicts.split_at(unbelieved.len());
    for verdict in failures {
        let says_why = |report: &String| report.contains("Make it compare the lengths");
        assert!(verdict.as_ref().is_err_and(says_why), "{verdicts:#?}");
    }
    assert!(passes.iter().all(Result::is_ok), "{passes:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_crashes_or_never_ends_is_at_fault() {
    let (mut brief, mut small) = (usual_limits(), usual_limits());
    (brief.time, small.memory_mb) = (Duration::from_secs(1), 64);
    let hanging = ask(&OBEDIENT, "a.in", ["", "", "hang"], brief);
    let hoarding = ask(&OBEDIENT, "a.in", ["", "", "hoard"], small);
    for (verdict, cause, said) in [
        (sample("a", "no status"), "exit status 101", "a status"),
        (sample("a", "3"), "exit status 3", "on stderr"),
        (sample("a", "flood"), "too much output", " more line(s)\n"),
        (hanging, "ran out of time", "on stderr"),
        (
            hoarding,
            "ran out of memory",
            "64 MB, so it was stopped\nIt may",
        ),
    ] {
        let report = verdict.unwrap_err();
        let blame = format!("the checker obedient is at fault: {cause}");
        let is_told = report.starts_with(&blame) && report.contains(said);
        assert!(is_told && report.len() < 5000, "{report}");
    }
}

#[test]
fn a_memory_limit_can_give_a_checker_more_but_not_less() {
    let mut options = Options::of_this_test();
    assert_eq!(options.memory_limit_mb, 2048);
    for (of_solution, of_checker) in [(128, 2048), (4096, 4096)] {
        options.memory_limit_mb = of_solution;
        assert_eq!(checker::limits(&options).memory_mb, of_checker);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_example_accepts_each_shortest_route_and_nothing_else() {
    let verdict = |output| {
        ask(
            &ROUTE,
            "a.in",
            ["6\n", output, "2\n6 2 1\n"],
            usual_limits(),
        )
    };
    assert_eq!([verdict("2\n6 3 1"), verdict("2 6 2 1")], [Ok(()), Ok(())]);
    for (output, reason) in [
        ("", "expected 2"),
        ("2", "expected 2"),
        ("3\n6 3 2 1", "expected 2"),
        ("2\n6 3 2 1", "expected 2"),
        ("2\n9 3 1", "from 6 to 1"),
        ("2\n6 3 2", "from 6 to 1"),
        ("2\n6 5 1", "5 to 1 is not a move"),
        ("2\n6 18446744073709551615 1", "is not a move"),
        ("2\n[6, 3, 1]", "[6, is no number"),
    ] {
        let report = verdict(output).unwrap_err();
        assert!(
            report.contains("rejects") && report.contains(reason),
            "{report}"
        );
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_example_serves_check_too() {
    let programs = ["6 2 1", "6 3 1", "6 4 1"].map(|route| {
        let source = format!("fn main() {{ println!(\"2\\n{route}\"); }}");
        build(&route.replace(' ', "_"), &source)
    });
    let [against, checker] = [&programs[0], &ROUTE].map(|path| format!("\"{}\"", path.display()));
    for (program, status) in [(&programs[1], 0), (&programs[2], 1)] {
        let options = [
            "--against",
            &against,
            "--checker",
            &checker,
            "--numbers=6..=6",
        ];
        let args = [&["check"], &options[..], &["--", program.to_str().unwrap()]].concat();
        let ran = fewest(&args, "");
        assert!(
            ran.status == Some(status) && !ran.stdout.contains("warning"),
            "{ran:#?}"
        );
    }
}
