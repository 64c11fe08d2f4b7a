//! The same programs, built once with the real crates and once pasted, print the same.

use crate::common::{finish, run, Ran};
use crate::pasting::{in_project, pasted, pin_our_versions, Built, Compiler};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

// Otherwise only pasted, so this is where rustfmt and clippy meet them.
#[allow(unused)]
#[path = "../../src/cli/paste/stand_ins"]
mod sources {
    mod itertools;
    mod proconio;
}

const EVERYDAY_INPUT: &str = "2 -7 1.5\r\n\r\n한글 q 9\n1 2 3\n4 5 -6\n1 2 0 99999999999999999999 \
    2 1\n-3 4\n#.가\t..#\n2 8 9 0\nab\u{a0}é 3 x y z";

/// Each program in `tests/programs`, with its inputs.
const CASES: [(&str, &[&str]); 5] = [
    ("everyday", &[EVERYDAY_INPUT]),
    ("iterators", &[""]),
    ("unfused", &[""]),
    ("sources", &["1 2\n3 4 5 6 7\n2 8 9 a\n\nb \r\n\n"]),
    (
        "failures",
        &[
            "1 1 1",
            "0 1 1",
            "-1 1 1",
            "1 -9223372036854775808 1",
            "1 1 256",
            "1 1 abc",
            "1 1",
            "",
        ],
    ),
];

/// Debug builds of the programs, with the crates and the edition that AtCoder has. The project
/// stays, so later runs are quick.
static REAL: LazyLock<PathBuf> = LazyLock::new(|| {
    let judge = Path::new(env!("CARGO_TARGET_TMPDIR")).join("atcoder");
    let sources = judge.join("src/bin");
    fs::create_dir_all(&sources).unwrap();
    let manifest = "package = { name = 'judge', edition = '2024' }\nworkspace = {}\n\
        dependencies = { itertools = '0.14', proconio = { version = '0.5', features = ['derive'] } }";
    fs::write(judge.join("Cargo.toml"), manifest).unwrap();
    pin_our_versions(&judge);
    for (name, _) in CASES {
        let kept = pasted(&[&source(name), "--keep-crates"]);
        assert_eq!(kept, fs::read_to_string(source(name)).unwrap());
        fs::write(sources.join(format!("{name}.rs")), kept).unwrap();
    }
    fs::write(sources.join("route.rs"), route_with_crates()).unwrap();
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["build", "-q", "--offline", "--target-dir", "target"]);
    let ran = finish(cargo.current_dir(&judge));
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    judge.join("target/debug")
});

fn route_with_crates() -> String {
    pasted(&[&in_project("src/bin/hide_and_seek_4.rs"), "--keep-crates"])
}

fn source(name: &str) -> String {
    in_project(&format!("tests/programs/{name}.rs"))
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_stand_ins_agree_with_the_real_crates() {
    let outcome = |ran: Ran| (ran.status, ran.stdout);
    for (name, inputs) in CASES {
        let text = pasted(&[&source(name)]);
        for compiler in Compiler::all() {
            let built = Built::new(text.clone(), &compiler);
            for (i, input) in inputs.iter().enumerate() {
                let real = outcome(run(&REAL.join(name), &[], input));
                assert_eq!(real.0 == Some(0), i == 0, "only the first input is good");
                assert_eq!(
                    outcome(built.run(input)),
                    real,
                    "{name} {} {input:?}",
                    compiler.edition
                );
            }
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_program_reads_to_the_end_and_combines_its_lists() {
    let built = Built::from_own(
        "use itertools::{izip, Itertools};
        fn main() {
            let mut all = Vec::new();
            while !proconio::is_stdin_empty() {
                all.push(proconio::read_value!(u8));
            }
            let pairs = all.iter().sorted().dedup().cartesian_product([0]);
            println!(\"{:?}\", izip!(pairs, 5.., &all).collect_vec());
            println!(\"{}\", (0..100_000).tuple_combinations::<(_, _, _)>().count());
        }",
    );
    let printed = "[((1, 0), 5, 2), ((2, 0), 6, 1)]\n166661666700000\n";
    assert_eq!(built.run("2 1\n2 \n\n").stdout, printed);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_template_may_import_derive_readable_and_compare_its_items() {
    let built = Built::from_own(
        "#![allow(unused_imports)]
        use itertools::Itertools;
        use proconio::{derive_readable, input};
        fn main() {
            input!(all: [u8]);
            let items = || all.iter();
            print!(\"{} {} {}\", items().all_equal(), items().all_unique(), items().counts()[&7]);
        }",
    );
    assert_eq!(built.run("3  7 7 7").stdout, "true false 3");
    assert_eq!(built.run("2  7 8").stdout, "false true 1");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_built_in_problem_can_keep_the_real_crates() {
    assert!(!route_with_crates().contains("mod itertools"));
    assert_eq!(run(&REAL.join("route"), &[], "1 0").stdout, "1\n1 0\n");
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_bad_token_is_named() {
    let built = Built::new(pasted(&[&source("failures")]), &Compiler::quick());
    assert!(built.run("1 1 abc").stderr.contains("`abc` as u8"));
    assert!(built.run("0 1 1").stderr.contains("0 as Usize1"));
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_stand_in_comes_alone() {
    let calls = [
        "all_equal()",
        "all_unique()",
        "cartesian_product(0..2).next()",
        "counts()",
        "collect_vec()",
        "dedup().next()",
        "combinations(2).next()",
        "format(\"\").to_string()",
        "permutations(2).count()",
        "sorted()",
        "sorted_by(|a, b| b.cmp(a))",
        "sorted_by_key(|x| -x)",
        "tuple_combinations::<(_, _)>().next()",
        "tuple_windows::<(_, _)>().next()",
        "unique().next()",
        "collect_tuple::<(_, _)>()",
        "combinations_with_replacement(2).next()",
        "dedup_with_count().next()",
        "find_position(|&x| x > 0)",
        "map(|x| 0..x).multi_cartesian_product().next()",
        "position_max()",
        "position_max_by_key(|x| -x)",
        "position_min()",
        "position_min_by_key(|x| -x)",
        "positions(|x| x > 0).next()",
        "powerset().next()",
        "sorted_unstable()",
        "sorted_unstable_by(|a, b| b.cmp(a))",
        "sorted_unstable_by_key(|x| -x)",
        "circular_tuple_windows::<(_, _)>().next()",
    ];
    for call in calls {
        let text = Built::from_own(&format!(
            "use itertools::Itertools; fn main() {{ let _ = (0..3).{call}; }}"
        ))
        .text;
        let (_, rest) = text.split_once("trait Itertools").unwrap();
        let (methods, _) = rest.split_once("Itertools for I").unwrap();
        let builds_on_another = call.starts_with("circular");
        let count = 1 + usize::from(builds_on_another);
        assert_eq!(methods.matches("fn ").count(), count, "{text}");
        for (part, user) in [
            ("iproduct", "iproduct"),
            ("proconio", "proconio"),
            ("fn chain", "chain"),
            ("itertools_chain", "chain"),
            ("mod functions", "chain"),
            ("Copies", "repeat_n"),
            ("Lap", "circular"),
            ("Multisets", "with_replacement"),
            ("Odometer", "multi_"),
            ("Positions", "positions"),
            ("Runs", "with_count"),
            ("Subsets", "powerset"),
        ] {
            assert_eq!(text.contains(part), call.contains(user), "{part}: {text}");
        }
    }
    let text = Built::from_own("fn main() { proconio::input!(_n: u8); }").text;
    for unused in ["fastout", "Usize1", "LineSource", "itertools"] {
        assert!(!text.contains(unused), "{unused} in {text}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_each_function_comes_alone() {
    let calls = [
        ("chain", "[1], [2]"),
        ("concat", "[vec![1]]"),
        ("enumerate", "[1]"),
        ("join", "[1], \"\""),
        ("repeat_n", "1, 2"),
        ("rev", "[1]"),
        ("sorted", "[1]"),
    ];
    let functions_in = |main: &str| {
        let text = Built::from_own(main).text;
        let is_pasted = |name: &&str| text.contains(&format!("pub fn {name}<"));
        Vec::from_iter(calls.map(|(name, _)| name).into_iter().filter(is_pasted))
    };
    for (name, arguments) in calls {
        let main = format!("fn main() {{ let _ = itertools::{name}({arguments}); }}");
        assert_eq!(functions_in(&main), [name]);
    }
    let methods = "use itertools::*; fn main() { (0..3).sorted().rev().enumerate().map(|(i, _)| i).join(concat!()); }";
    assert_eq!(functions_in(methods), [""; 0]);
}
