//! `fewest list` and `fewest paste`: each pasted file is compiled alone and run.

mod common;

use common::pasting::{old_rustc, paste_own, pasted, save, Built};
use common::samples::samples_of;
use common::{binary, fewest, finish, root, run, Ran, PROBLEMS};
use itertools::iproduct;
use std::fs;

const METHODS: [&[&str]; 2] = [&[], &["--textbook"]];

fn check_the_six(rustc: &str, editions: &[&str]) {
    for name in PROBLEMS {
        let mut files = METHODS
            .map(|flags| pasted(&[&[name], flags].concat()))
            .to_vec();
        files.dedup();
        for ((is_textbook, file), edition) in
            iproduct!([false, true].into_iter().zip(files), editions)
        {
            let built = Built::new(file, rustc, edition);
            let samples = samples_of(name).into_iter();
            let failures =
                Vec::from_iter(samples.filter_map(|case| case.run(name, &built.program).err()));
            let refusal =
                "exit status 2\nerror: N is 1000000000000000000; the textbook table stops";
            assert_eq!(
                failures.len(),
                usize::from(is_textbook && name == "make_one"),
                "{failures:?}"
            );
            assert!(failures.iter().all(|failure| failure.starts_with(refusal)));

            let clean = if ["emoticon", "make_one"].contains(&name) {
                "11"
            } else {
                "4 16"
            };
            let noisy = [b"\xef\xbb\xbf+0", clean.as_bytes(), b"\r\n99 \xff junk"].concat();
            assert_eq!(built.run(noisy), run(&binary(name), &[], clean));
        }
    }
}

#[test]
fn the_six_compile_alone_and_answer_their_samples() {
    check_the_six("rustc", &["2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs rustc 1.63, as Debian 12 installs it or at OLD_RUSTC"]
fn the_six_compile_with_an_old_rustc() {
    check_the_six(&old_rustc(), &["2018", "2021"]);
}

#[test]
fn a_paste_is_the_solution_then_only_what_it_needs() {
    for name in PROBLEMS {
        let [file, textbook] = METHODS.map(|flags| pasted(&[&[name], flags].concat()));
        let source = fs::read_to_string(root().join(format!("src/bin/{name}.rs"))).unwrap();
        assert!(file.starts_with(&source), "{name}");
        assert!(
            file.len().max(textbook.len()) < 16_000,
            "{name} has {} bytes",
            file.len()
        );
        for other in PROBLEMS {
            assert_eq!(file.contains(&format!("mod {other} ")), other == name);
        }
        assert_eq!(file.contains("mod bfs"), name != "make_one");
        assert_eq!(file.contains("mod itertools"), name == "hide_and_seek_4");
        assert_eq!(file.contains("fn route"), name == "hide_and_seek_4");
        assert_eq!(file.contains("fn ways<"), name == "hide_and_seek_2");
        let never = [
            "mod proconio",
            "```",
            "fn textbook",
            "fn distance",
            "fn search_from",
            "fn neighbors",
            "fn join",
        ];
        for unwanted in never.into_iter().chain(root().to_str()) {
            assert!(!file.contains(unwanted), "{name} has {unwanted}");
        }
        if name.starts_with("hide") || name == "make_one" {
            assert!(textbook.contains("fn textbook"), "{name}");
            for shortcut in ["fn solve", "undo_moves", "fewest_moves", "mod bfs"] {
                assert!(!textbook.contains(shortcut), "{name} has {shortcut}");
            }
        } else {
            assert_eq!(textbook, file);
            assert!(
                file.contains("struct Queue") && !file.contains("Search"),
                "{name}"
            );
        }
    }
    assert_eq!(pasted(&["14226"]), pasted(&["emoticon"]));
    assert_eq!(pasted(&["27440"]), pasted(&["make_one"]));
    assert_eq!(pasted(&["src/bin/emoticon.rs"]), pasted(&["emoticon"]));
}

/// Each function's comment, up to its first heading, and then its first line.
fn commented_functions(source: &str) -> Vec<(String, &str)> {
    let mut functions = Vec::new();
    let mut comment = String::new();
    for line in source.lines() {
        if line.trim_start().starts_with("///") {
            comment += &format!("{line}\n");
        } else if line.contains("fn ") && !comment.is_empty() {
            let opening = std::mem::take(&mut comment);
            let opening = opening.split("/// # ").next().unwrap();
            functions.push((opening.trim_end_matches(['/', ' ', '\n']).to_string(), line));
        } else if !line.trim_start().starts_with(['#', '/']) {
            comment.clear();
        }
    }
    functions
}

#[test]
fn a_function_and_its_comment_stay_or_go_together() {
    let sources = [
        "bfs",
        "bfs/answers",
        "bfs/searches",
        "bfs/seen",
        "problems/hide_and_seek",
    ]
    .map(|module| fs::read_to_string(root().join(format!("src/{module}.rs"))).unwrap())
    .concat();
    for name in ["plus_or_double", "12851", "13913"] {
        let file = pasted(&[name, "--keep-crates"]);
        let mut kept = 0;
        let mut functions = commented_functions(&sources);
        functions.retain(|(_, first_line)| sources.matches(first_line).count() == 1);
        for (comment, first_line) in functions {
            let is_kept = file.contains(first_line);
            assert_eq!(file.contains(&comment), is_kept, "{name}: {first_line}");
            kept += usize::from(is_kept);
        }
        assert!(kept >= 3 && !file.contains('\t'), "{file}");
    }
}

#[test]
fn no_impl_is_left_empty() {
    let source = "fn main() { let _: Option<fewest::bfs::Search<u8>> = None; }";
    let ran = paste_own(source, &["--keep-crates"]);
    assert!(ran.stdout.contains("enum Places"), "{ran:#?}");
    let code: String = ran.stdout.split_whitespace().collect();
    assert!(!code.contains("<S>{}"), "{}", ran.stdout);
}

/// Pruning goes by names, so it could drop an import that only one item needs.
#[test]
fn each_public_item_can_be_pasted_alone() {
    let on_a_search = [
        "goal()",
        "layers()",
        "discoveries()",
        "distance(1)",
        "route(1)",
        "ways(1, |x| [x])",
        "clone()",
    ];
    let mut calls = on_a_search
        .map(|call| format!("bfs::search(1, 1, |x| [x], |_, _| true).{call}"))
        .to_vec();
    let others = [
        "bfs::search_from([1], 1, |x| [x], |_, _| true)",
        "bfs::neighbors((0, 0), (0, 0))",
        "bfs::Queue::new(1).push(1, 0)",
        "bfs::Queue::new(1).pop()",
        "bfs::Queue::new(1).is_new(1)",
        "problems::emoticon::search",
        "bfs::Overflow.to_string()",
        "bfs::State::index(1, 1)",
        "io::print(1)",
        "problems::hide_and_seek_2::ways_from",
        "problems::hide_and_seek_4::solve",
        "problems::make_one::fewest_moves",
    ];
    calls.extend(others.map(String::from));
    for call in calls {
        let ran = paste_own(&format!("fn main() {{ let _ = fewest::{call}; }}"), &[]);
        assert_eq!(ran.status, Some(0), "{call}: {}", ran.stderr);
    }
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
    let built = Built::from_own(&saved);
    let output = built.run("").stdout;
    assert_eq!(built.text, format!("{source}\n"));
    assert_eq!(
        output,
        "use itertools::Itertools; \"}\n  #[test] include_str!(\"x\") 끝}\n"
    );
}

#[test]
fn only_what_a_judge_skips_is_dropped() {
    let source = "#!/usr/bin/env rust-script
#![allow(dead_code)]
#[cfg(feature = \"local\")] mod debug;
#[cfg(feature = \"local\")] use other::x;
#[cfg(test)] static GONE: u8 = 1;
#[cfg(test)] trait Gone {}
#[cfg(test)] macro_rules! gone { () => {} }
trait Kept { #[cfg(test)] fn gone(); }
struct Unused;
impl Unused { #[cfg(test)] fn gone() {} fn never_called() {} }
fn main() {
    #[cfg(test)] let gone = 1;
    #[cfg(feature = \"local\")] let _ = include_str!(\"input.txt\");
}";
    let text = Built::from_own(source).text;
    assert!(
        !text.to_lowercase().contains("gone") && !text.contains("rust-script"),
        "{text}"
    );
    assert!(
        text.contains("fn never_called") && text.contains("mod debug;"),
        "{text}"
    );
}

#[test]
fn a_users_macros_never_reach_the_pasted_modules() {
    let shadows = [
        "assert",
        "vec",
        "matches",
        "panic",
        "write",
        "writeln",
        "format",
        "stringify",
    ];
    let shadows = shadows
        .map(|name| format!("#[allow(unused)] macro_rules! {name} {{ ($($t:tt)*) => {{}} }}\n"));
    let main = "#[proconio::fastout] fn main() {
        proconio::input!(start: u8);
        let search = fewest::bfs::search(start, 9, |x| [x + 1], |_, _| false);
        println!(\"{:?}\", search.route(3));
    }";
    let built = Built::from_own(&(shadows.concat() + main));
    assert_eq!(built.run("1").stdout, "Some([1, 2, 3])\n");
    assert!(built.run("10").stderr.contains("start is not within"));
    assert!(built.run("x").stderr.contains("`x`"));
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
        ("#[allow(unused)] use fewest::*;", "3", ""),
        ("use i32 as int;", "3 as int", ""),
        ("use itertools::*;", "(3..4).join(\"\")", "itertools"),
        ("use proconio::source::{once::*, *};", "OnceSource::from(\"3\").next_token_unwrap()", "proconio"),
        ("#[allow(unused)] use proconio::fastout;", "3", "proconio"),
        ("#[allow(unused)] use proconio;", "proconio::read_value!(u8)", "proconio"),
        ("#[allow(unused)] use {itertools, proconio::{self, input}};", "{ input!(n: u8); n }", "proconio itertools"),
        ("pub use proconio::input;", "{ input!(n: u8); n }", "proconio"),
        ("extern crate proconio as p;", "{ p::input!(n: u8); n }", "proconio"),
        ("#[macro_use] extern crate proconio; mod m { #[fastout] pub fn f() -> u8 { input!(n: u8); n } }", "m::f()", "proconio"),
        ("#[macro_use] extern crate itertools; mod m { pub fn f() -> usize { iproduct!(0..3, 0..1).count() } }", "m::f()", "itertools"),
        ("macro_rules! get { () => {{ proconio::input!(n: u8); n }} } mod m { pub fn f() -> u8 { get!() } }", "m::f()", "proconio"),
        ("mod proconio { pub const N: u8 = 3; }", "proconio::N", "proconio"),
        ("use fewest::problems::make_one::*;", "format!(\"{TABLE_MAX}\").len() - 4", "make_one"),
    ] {
        let source = format!("{items}\nfn main() {{ println!(\"{{}}\", {value}); }} // no newline");
        let built = Built::from_own(&source.replace("SEARCH", search));
        assert_eq!(built.run("3").stdout, "3\n", "{source}");
        for module in ["bfs", "io", "emoticon", "make_one", "proconio", "itertools"] {
            let wanted = modules.split(' ').any(|name| name == module);
            assert_eq!(
                built.text.contains(&format!("mod {module} ")),
                wanted,
                "{module}: {source}"
            );
        }
    }
}

fn assert_refused(ran: &Ran, parts: &[&str]) {
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (Some(2), ""),
        "{parts:?}"
    );
    let has_all = parts.iter().all(|part| ran.stderr.contains(part));
    assert!(
        ran.stderr.starts_with("error: ") && has_all,
        "{parts:?} in {}",
        ran.stderr
    );
}

#[test]
fn what_cannot_be_pasted_is_named_at_its_line() {
    let on_line_7 = |code| {
        format!("#!/bin/x\n#[cfg(test)]\nmod tests {{\n    fn t() {{}}\n}}\nuse itertools::*;\n{code}\n")
    };
    for (code, named) in [
        ("mod helper; fn main() {}", "mod helper;"),
        ("#[cfg(not(test))] mod helper; fn main() {}", "mod helper;"),
        ("fn main() { print!(include_str!(\"x\")); }", "include_str!"),
        ("fn main() { let; }", "expected"),
    ] {
        for flags in [&[][..], &["--keep-crates"]] {
            assert_refused(&paste_own(&on_line_7(code), flags), &["mine.rs:7:", named]);
        }
    }
    let all_advice = ["cannot hold other crates", "stand-ins cover", "--edition"];
    for (code, named, advice) in [
        ("use rand::Rng; fn main() {}", "`rand`", Some(0)),
        ("extern crate num; fn main() {}", "`num`", Some(0)),
        ("fn main() { rand::random::<u8>(); }", "`rand`", Some(0)),
        ("fn main() { (1..3).dedup(); }", "`dedup`", Some(1)),
        ("fn main() { izip!(1..3); }", "`izip`", Some(1)),
        (
            "use proconio::derive_readable; fn main() {}",
            "derive_readable",
            Some(1),
        ),
        (
            "fn main() { proconio::input!(n: with 3); }",
            "with 3",
            Some(1),
        ),
        (
            "fn main() { if let Some(x) = Some(2) && x > 1 {} }",
            "let chains",
            Some(2),
        ),
        ("fn main() { let _: u8 = \"\"; }", "mismatched types", None),
        (
            "fn main() { proconio::input!(n: Vec<u8>); }",
            "Vec<u8>",
            None,
        ),
        (
            "fn main() { #[cfg(not(debug_assertions))] absent(); }",
            "`absent`",
            None,
        ),
    ] {
        let ran = paste_own(&on_line_7(code), &[]);
        assert_refused(&ran, &["mine.rs:7: error", named]);
        assert_eq!(
            all_advice.map(|text| ran.stderr.contains(text)),
            [0, 1, 2].map(|i| advice == Some(i)),
            "{}",
            ran.stderr
        );
        assert!(!ran.stderr.contains("Main.rs"), "{}", ran.stderr);
    }
    assert_refused(&paste_own("fn helper() {}", &[]), &["`main`"]);
    assert_refused(&paste_own("fn main() {}", &["--textbook"]), &["not a file"]);
    assert_refused(
        &fewest(&["paste", "27440", "--textbook"], ""),
        &["stops at 10^6"],
    );
    assert_refused(
        &fewest(&["paste", "absent.rs"], ""),
        &["cannot read absent.rs"],
    );
    assert_refused(
        &fewest(&["paste", "1697"], ""),
        &[fewest(&["list"], "").stdout.trim()],
    );
}

#[test]
fn the_judges_crates_and_edition_can_be_named() {
    let source = "use ac_library::Dsu;\n#[proconio::fastout]\nfn main() {}\n";
    assert_eq!(paste_own(source, &["--keep-crates"]).stdout, source);
    for (source, edition) in [
        ("fn main() { let gen = 1; }\n", "2021"),
        (
            "fn main() { let _: &u8 = [1].into_iter().next().unwrap(); }\n",
            "2018",
        ),
        ("fn main() { let _: &dyn Future<Output = ()>; }\n", "2024"),
    ] {
        assert_eq!(paste_own(source, &["--edition", edition]).stdout, source);
        let other = if edition == "2021" { "2024" } else { "2021" };
        assert_eq!(paste_own(source, &["--edition", other]).status, Some(2));
    }
}

#[test]
fn a_file_gets_the_exact_bytes_and_no_source_is_overwritten() {
    let source = "// 초기화\nfn main() {}\n";
    let (folder, mine) = save(source);
    let [main, link] = ["Main.rs", "link.rs"].map(|name| folder.path().join(name));
    let paste_to = |solution: &str, file: &std::path::Path| {
        fewest(&["paste", solution, "-o", file.to_str().unwrap()], "")
    };
    let mine_name = mine.to_str().unwrap();

    let ran = paste_to(mine_name, &main);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), ""));
    assert_refused(&paste_to("absent.rs", &main), &["cannot read"]);
    assert_refused(
        &paste_own("fn main() { x }", &["-o", main.to_str().unwrap()]),
        &["`x`"],
    );
    assert_eq!(fs::read_to_string(&main).unwrap(), source);

    fs::hard_link(&mine, &link).unwrap();
    for same in [&mine, &link, &folder.path().join("./mine.rs")] {
        assert_refused(&paste_to(mine_name, same), &["would overwrite"]);
    }
    assert_refused(
        &paste_to(mine_name, &folder.path().join("absent/x.rs")),
        &["cannot write"],
    );

    // In a copy of the project, so that a fault here could not harm the real one.
    fs::create_dir_all(folder.path().join("src/bin")).unwrap();
    fs::write(folder.path().join("src/bin/emoticon.rs"), source).unwrap();
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.args(["paste", "14226", "-o", "src/bin/emoticon.rs"]);
    assert_refused(&finish(command.current_dir(&folder)), &["would overwrite"]);
}

#[cfg(unix)]
#[test]
fn rustc_runs_in_the_users_folder_and_may_fail_to_start() {
    let folder = tempfile::tempdir().unwrap();
    // Written by a shell, since a file that this process has open for writing cannot be run.
    let script = r#"printf '#!/bin/sh\nread line < pinned; echo "error: $line" >&2; exit 1' > "$0/rustc"; chmod +x "$0/rustc""#;
    run(
        "sh".as_ref(),
        &["-c", script, folder.path().to_str().unwrap()],
        "",
    );
    fs::write(folder.path().join("pinned"), "no such toolchain\n").unwrap();
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.env("PATH", folder.path()).current_dir(&folder);
    let ran = finish(command.args(["paste", "emoticon"]));
    assert_refused(&ran, &["rustc could not run: error: no such toolchain"]);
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
