//! `fewest list` and `fewest paste`: each pasted file is compiled alone and run.

mod common;

use common::{binary, compile, fewest, finish, root, run, sample_failures, Ran, PROBLEMS};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

// Otherwise only pasted, so this is where rustfmt and clippy meet them.
#[allow(unused)]
#[path = "../src/cli/paste/stand_ins"]
mod stand_ins {
    mod io;
    mod itertools;
    mod proconio;
}

const EVERYDAY: &str = include_str!("programs/everyday.rs");
const EVERYDAY_INPUT: &str = "2 -7 1.5\r\n\r\n한글 q 9\n1 2 3\n4 5 -6\n1 2 0 99999999999999999999 \
    2 1\n-3 4\n#.가\t..#\n2 8 9 0\nab\u{a0}é 3 x y z";

fn pasted(args: &[&str]) -> String {
    let ran = fewest(&[&["paste"], args].concat(), "");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    ran.stdout
}

fn save(source: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Main.rs");
    fs::write(&path, source).unwrap();
    (folder, path)
}

fn paste_own(source: &str, flags: &[&str]) -> Ran {
    let (_folder, path) = save(source);
    fewest(&[&["paste", path.to_str().unwrap()], flags].concat(), "")
}

/// The pasted file, and what it prints.
fn paste_and_run(source: &str, rustc: &str, input: &str) -> (String, String) {
    let ran = paste_own(source, &[]);
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    let (_folder, path) = save(&ran.stdout);
    (
        ran.stdout,
        run(&compile(rustc, "2021", &path), &[], input).stdout,
    )
}

fn check_the_six(rustc: &str, editions: &[&str]) {
    for name in PROBLEMS {
        let (_folder, path) = save(pasted(&[name]));
        for edition in editions {
            let program = compile(rustc, edition, &path);
            assert_eq!(sample_failures(root(), name, &program), [""; 0]);
            let clean = if name == "emoticon" || name == "make_one" {
                "11"
            } else {
                "4 11"
            };
            let noisy = [b"\xef\xbb\xbf+0", clean.as_bytes(), b"\r\n99 \xff junk"].concat();
            assert_eq!(run(&program, &[], noisy), run(&binary(name), &[], clean));
        }
    }
}

#[test]
fn the_six_compile_alone_and_answer_their_samples() {
    check_the_six("rustc", &["2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs rustc 1.63, as Debian 12 installs it or at OLD_RUSTC"]
fn pastes_compile_with_an_old_rustc() {
    let rustc = std::env::var("OLD_RUSTC").unwrap_or("/usr/bin/rustc".into());
    check_the_six(&rustc, &["2018", "2021"]);
    let output = |rustc| paste_and_run(EVERYDAY, rustc, EVERYDAY_INPUT).1;
    assert_eq!(output(&rustc), output("rustc"));
}

#[test]
fn a_paste_is_the_solution_then_only_what_it_needs() {
    for name in PROBLEMS {
        let file = pasted(&[name]);
        let source = fs::read_to_string(root().join(format!("src/bin/{name}.rs"))).unwrap();
        assert!(file.starts_with(&source), "{name}");
        assert!(file.len() <= 10_000, "{name} has {} bytes", file.len());
        for other in PROBLEMS {
            assert_eq!(file.contains(&format!("mod {other} ")), other == name);
        }
        assert_eq!(file.contains("mod bfs"), name != "make_one");
        assert_eq!(file.contains("mod itertools"), name == "hide_and_seek_4");
        for unwanted in ["mod proconio", "```", root().to_str().unwrap()] {
            assert!(!file.contains(unwanted), "{name} has {unwanted}");
        }
    }
    assert_eq!(pasted(&["14226"]), pasted(&["emoticon"]));
    assert_eq!(pasted(&["src/bin/emoticon.rs"]), pasted(&["emoticon"]));
}

#[test]
fn the_stand_ins_agree_with_the_real_crates() {
    // A project with the two real crates, as AtCoder has. It stays, so later runs are quick.
    let judge = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("judge");
    fs::create_dir_all(judge.join("src")).unwrap();
    let manifest = "package = { name = 'judge', edition = '2024' }\n\
        dependencies = { itertools = '0.14', proconio = '0.5' }\nworkspace = {}";
    fs::write(judge.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("Cargo.lock"), judge.join("Cargo.lock")).unwrap();
    let run_there = |source: &str, input: &str| {
        fs::write(judge.join("src/main.rs"), source).unwrap();
        let mut cargo = assert_cmd::Command::new(env!("CARGO"));
        cargo.args(["run", "-q", "--offline", "--target-dir", "target"]);
        let ran = finish(cargo.current_dir(&judge).write_stdin(input));
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
        ran.stdout
    };
    let real = run_there(EVERYDAY, EVERYDAY_INPUT);
    assert_eq!(paste_and_run(EVERYDAY, "rustc", EVERYDAY_INPUT).1, real);

    assert_eq!(paste_own(EVERYDAY, &["--keep-crates"]).stdout, EVERYDAY);
    let kept = pasted(&["13913", "--keep-crates"]);
    assert!(!kept.contains("mod itertools"));
    assert_eq!(run_there(&kept, "1 0"), "1\n1 0\n");
}

#[test]
fn text_stays_text_and_tests_go() {
    let source = r##"#![allow(non_snake_case)]
// 한글 주석: use rand::Rng; fewest::bfs mod other;
fn main() {
    /* #[cfg(test)] proconio::input! { */
    let fewest = r#"use itertools::Itertools; "}
  #[test] include_str!("x") 끝"#;
    println!("{fewest}{}", '}');
}"##;
    let tests = "/// 시험\n#[cfg(test)]\nmod tests {\n    use rand::Rng;\n}\n#[test]\nfn t() {}";
    let saved = format!("\u{feff}{source}\n\n{tests}").replace('\n', "\r\n");
    let (file, output) = paste_and_run(&saved, "rustc", "");
    assert_eq!(file, format!("{source}\n"));
    assert_eq!(
        output,
        "use itertools::Itertools; \"}\n  #[test] include_str!(\"x\") 끝}\n"
    );
}

#[test]
fn each_way_to_import_works() {
    let search = "search(1, 9, |x| [x + 1], |_, _| false).distance(4).unwrap()";
    for (items, value, modules) in [
        (
            "use fewest::bfs::{self, *}; use std::io as _io; fn io() {}",
            "{ io(); let _ = _io::stdin(); let _: Option<Search<u8>> = None; bfs::SEARCH }",
            "bfs",
        ),
        (
            "use std::io; fn bfs() { let _ = io::stdin(); }",
            "{ bfs(); fewest::io::read([(\"N\", 0..=9)])[0] }",
            "io",
        ),
        ("use fewest::*; use bfs::search;", "SEARCH", "bfs"),
        ("use fewest as f;", "f::bfs::SEARCH", "bfs"),
        (
            "use fewest::{problems as p, problems::make_one};",
            "make_one::solve(2) + p::emoticon::solve(2) as u64",
            "bfs emoticon make_one",
        ),
        (
            "mod 안 { pub use fewest::bfs::search; } use 안::search;",
            "SEARCH",
            "bfs",
        ),
        ("use ::proconio::input;", "{ input!(n: u8); n }", "proconio"),
        (
            "#[macro_use] extern crate proconio;",
            "{ input!(n: u8); n }",
            "proconio",
        ),
    ] {
        let source = format!("{items}\nfn main() {{ println!(\"{{}}\", {value}); }} // no newline");
        let (file, output) = paste_and_run(&source.replace("SEARCH", search), "rustc", "3");
        assert_eq!(output, "3\n", "{source}");
        for module in ["bfs", "io", "emoticon", "make_one", "proconio", "itertools"] {
            let wanted = modules.split(' ').any(|name| name == module);
            assert_eq!(
                file.contains(&format!("mod {module} ")),
                wanted,
                "{module}: {source}"
            );
        }
    }
}

#[test]
fn what_cannot_be_pasted_is_named() {
    let assert_refused = |ran: Ran, named: &str| {
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(2), ""), "{named}");
        assert!(
            ran.stderr.starts_with("error: ") && ran.stderr.contains(named),
            "{}",
            ran.stderr
        );
    };
    for (source, named) in [
        ("use rand::Rng; fn main() {}", "crate `rand`"),
        ("extern crate num; fn main() {}", "crate `num`"),
        ("mod helper; fn main() {}", "mod helper;"),
        ("fn main() { print!(include_str!(\"x\")); }", "include_str!"),
        ("\nfn main() { let; }", "line 2"),
    ] {
        assert_refused(paste_own(source, &[]), named);
        assert_refused(paste_own(source, &["--keep-crates"]), named);
    }
    for (source, named) in [
        ("fn main() { rand::random::<u8>(); }", "`rand`"),
        (
            "use itertools::Itertools; fn main() { (1..3).sorted(); }",
            "`sorted`",
        ),
        ("use proconio::fastout; #[fastout] fn main() {}", "fastout"),
        (
            "fn main() { proconio::input!(from source, n: u8); }",
            "from source",
        ),
        ("fn helper() {}", "`main`"),
    ] {
        assert_refused(paste_own(source, &[]), named);
    }
    assert_refused(fewest(&["paste", "absent.rs"], ""), "cannot read absent.rs");
    assert_refused(
        fewest(&["paste", "1697"], ""),
        fewest(&["list"], "").stdout.trim(),
    );
}

#[test]
fn without_rustc_or_the_checkout_it_warns_and_prints() {
    let empty = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.env("PATH", empty.path()).current_dir(&empty);
    let ran = finish(command.args(["paste", "emoticon"]));
    assert!(
        ran.stderr.starts_with("warning: no rustc"),
        "{}",
        ran.stderr
    );
    assert_eq!((ran.status, ran.stdout), (Some(0), pasted(&["emoticon"])));
}

#[test]
fn list_has_a_line_per_problem() {
    let list = fewest(&["list"], "").stdout;
    assert!(list
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .eq(PROBLEMS));
    assert!(list.contains("emoticon         BOJ 14226  S in 2..=1000      이모티콘"));
}
