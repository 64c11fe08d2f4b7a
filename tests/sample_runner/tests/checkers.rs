//! A binary's checker decides where its output differs from the sample's.

// Otherwise built by bare rustc only, so this is where rustfmt and clippy meet it.
#[allow(dead_code)]
#[path = "../../programs/route_checker.rs"]
mod route_checker;

use crate::common::fewest;
use crate::common::files::write;
use crate::common::process::TIME_LIMIT;
use crate::programs::build;
use crate::sample_runner::checker::ask;
use crate::sample_runner::sample::Sample;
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
            "hang" => std::thread::sleep(std::time::Duration::from_secs(600)),
            "flood" => loop { println!("{:9999}", 7) },
            status => std::process::exit(status.parse().expect("a status")),
        }
    }"#;
    build("obedient", source)
});

fn sample(input: &str, answer: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "a.in", input);
    write(&folder, "a.out", answer);
    let [input, output] = ["a.in", "a.out"].map(|name| folder.path().join(name));
    Sample { input, output }.run("echo", &ECHO, Some(Ok(OBEDIENT.clone())))
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_decides_only_on_a_finished_output_that_differs() {
    assert_eq!(sample("other", "picky"), Ok(()));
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

#[test]
#[ignore = "cargo long-test"]
fn long_an_acceptance_counts_only_if_the_checker_can_reject() {
    let verdict = |name: &str, body: &str| {
        let read = "let [_, output, answer] = [1, 2, 3].map(|place| \
            std::fs::read_to_string(std::env::args().nth(place).unwrap()).unwrap());";
        let checker = build(
            name,
            &format!("#[allow(unused)] fn main() {{ {read} {body} }}"),
        );
        ask(&checker, "a.in", ["", "0\n", "42\n"], TIME_LIMIT)
    };
    for (name, body, shown) in [
        ("idle", "", ""),
        ("talking", "if output != answer { println!(\"WA\"); }", "WA"),
        (
            "misreading",
            "assert_eq!(answer, \"42\\n\"); eprintln!(\"fine\");",
            "fine",
        ),
    ] {
        let report = verdict(name, body).unwrap_err();
        let parts = [
            "rejects nothing",
            "exit status",
            "second of its three files",
        ];
        assert!(parts.iter().all(|part| report.contains(part)), "{report}");
        assert!(report.ends_with(shown), "{report}");
    }
    for (name, body) in [
        (
            "bounding",
            "assert!(output.trim().parse().unwrap_or(0) <= 42);",
        ),
        (
            "parsing",
            "if output.contains('n') { std::process::exit(7); }",
        ),
        (
            "counting",
            "if output.is_empty() { std::process::exit(1); }",
        ),
    ] {
        assert_eq!(verdict(name, body), Ok(()));
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checker_that_crashes_or_never_ends_is_at_fault() {
    let hanging = ask(&OBEDIENT, "a.in", ["", "", "hang"], Duration::from_secs(1));
    for (verdict, cause, said) in [
        (sample("a", "no status"), "exit status 101", "a status"),
        (sample("a", "3"), "exit status 3", "on stderr"),
        (sample("a", "flood"), "too much output", "on stderr"),
        (hanging, "ran out of time", "on stderr"),
    ] {
        let report = verdict.unwrap_err();
        let blame = format!("the checker obedient is at fault: {cause}");
        let is_told = report.starts_with(&blame) && report.contains(said);
        assert!(is_told && report.len() < 5000, "{report}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_example_accepts_each_shortest_route_and_nothing_else() {
    let verdict = |output| ask(&ROUTE, "a.in", ["6\n", output, "2\n6 2 1\n"], TIME_LIMIT);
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
