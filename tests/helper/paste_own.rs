//! `fewest paste` on a user's own file.

use crate::common::assert_refused;
use crate::pasting::{paste_own, paste_without_rustc, Built, Compiler};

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
#[ignore = "cargo long-test"]
fn long_a_users_solution_may_use_unsafe() {
    let source = "fn main() {
        let _ = fewest::bfs::Queue::new(9);
        print!(\"{}\", unsafe { std::str::from_utf8_unchecked(b\"5\") });
    }";
    assert_eq!(Built::from_own(source).run("").stdout, "5");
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
#[ignore = "cargo long-test"]
fn long_a_users_macros_never_reach_the_pasted_modules() {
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
#[ignore = "cargo long-test"]
fn long_each_way_to_import_works() {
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
        ("use proconio::{fastout as quick, input}; #[quick] fn f() -> u8 { input!(n: u8); n }", "f()", "proconio"),
        ("mod m { pub use proconio::fastout as quick; } struct S; impl S { #[m::quick] fn f() -> u8 { 3 } }", "S::f()", "proconio"),
        ("use proconio as p; #[p::fastout] fn f() -> u8 { 3 }", "f()", "proconio"),
        ("#[allow(unused)] use proconio;", "proconio::read_value!(u8)", "proconio"),
        ("#[allow(unused)] use {itertools, proconio::{self, input}};", "{ input!(n: u8); n }", "proconio itertools"),
        ("pub use proconio::input;", "{ input!(n: u8); n }", "proconio"),
        ("extern crate proconio as p;", "{ p::input!(n: u8); n }", "proconio"),
        ("#[macro_use] extern crate proconio; mod m { #[fastout] pub fn f() -> u8 { input!(n: u8); n } }", "m::f()", "proconio"),
        ("#[macro_use] extern crate itertools; mod m { pub fn f() -> usize { iproduct!(0..3, 0..1).count() } }", "m::f()", "itertools"),
        ("#[macro_use] extern crate itertools; mod m { pub fn f() -> usize { izip!(0..3, 0..).count() } }", "m::f()", "itertools"),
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

#[test]
#[ignore = "cargo long-test"]
fn long_a_pasted_queue_can_be_looked_at() {
    let source = "fn main() {
        let mut queue = fewest::bfs::Queue::new((9, true));
        for (distance, x) in (3..6).enumerate() { queue.push((x, x == 5), distance); }
        queue.pop();
        dbg!(&queue);
    }";
    let text = paste_own(source, &[]).stdout;
    for compiler in Compiler::all() {
        let shown = Built::new(text.clone(), &compiler).run("").stderr;
        let waiting = "&queue = [((4, false), 1), ((5, true), 2)]\n";
        assert!(shown.ends_with(waiting), "{shown}");
    }
}

fn on_line_7(code: &str) -> String {
    format!(
        "#!/bin/x\n#[cfg(test)]\nmod tests {{\n    fn t() {{}}\n}}\nuse itertools::*;\n{code}\n"
    )
}

#[test]
fn what_needs_this_computer_passes_only_where_every_judge_skips_it() {
    let under = |condition| {
        let source =
            format!("#[cfg({condition})] const T: &str = include_str!(\"/a\"); fn main() {{}}");
        paste_without_rustc(&source)
    };
    for compiled in [
        "unix",
        "windows",
        "not(windows)",
        "target_os = \"linux\"",
        "ONLINE_JUDGE",
        "not(ONLINE_JUDGE)",
        "not(debug_assertions)",
        "any(test, unix)",
        "all()",
        "not(feature = \"local\")",
        "true",
    ] {
        assert_refused(&under(compiled), &["include_str!"]);
    }
    for skipped in [
        "feature = \"local\"",
        "debug_assertions",
        "local",
        "all(unix, feature = \"local\")",
        "any(test, local)",
        "any()",
        "not(not(test))",
        "false",
    ] {
        assert_eq!(under(skipped).status, Some(0), "{skipped}");
    }
}

#[test]
fn what_is_left_open_is_named_as_rustc_names_it() {
    for (code, named) in [
        ("fn main() { if true { }", "unclosed delimiter"),
        ("fn main() { print!(\"a); }", "unterminated double quote"),
        ("fn main() { (1]; }", "mismatched closing delimiter"),
        ("fn main() {} /* a", "unterminated block comment"),
        ("fn main() { print!(“a”); }", "unknown start of token"),
    ] {
        let ran = paste_own(&on_line_7(code), &["--keep-crates"]);
        assert_refused(&ran, &["mine.rs:7: error", named]);
        assert!(!ran.stderr.contains("itertools`"), "{ran:#?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_glob_import_brings_no_name_of_a_stand_ins_own() {
    let built = Built::from_own(
        "use proconio::{source::*, *};
        use itertools::*;
        use std::io::*;
        mod mine { pub struct LineSource; pub mod product { pub const N: u8 = 1; } }
        use mine::*;
        fn main() {
            let _: (Stdin, LineSource) = (stdin(), LineSource);
            let mut source = line::LineSource::from(\"2\");
            input!(n: u8);
            print!(\"{:?} {:?}\", source.next_token(), iproduct!([n], [product::N]).next());
        }",
    );
    assert_eq!(built.run("3").stdout, "Some(\"2\") Some((3, 1))");
}

#[test]
fn what_cannot_be_pasted_is_named_at_its_line() {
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
    let ran = paste_own(&on_line_7("use rand::Rng; fn main() {}"), &[]);
    assert_refused(&ran, &["mine.rs:7: error", "`rand`", "--keep-crates"]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_what_rustc_rejects_gets_the_advice_that_fits() {
    let on_crates = "If the code is right, but needs more of a crate than `fewest paste --help` \
                     lists, and your judge has that crate, pass --keep-crates.";
    let on_2018 = "If the judge has Rust 2018, pass --edition 2018.";
    let on_2024 = "If the judge has Rust 2024, pass --edition 2024.";
    #[rustfmt::skip]
    let rows = [
        ("use rand::Rng; fn main() {}", "`rand`", on_crates),
        ("extern crate num; fn main() {}", "`num`", on_crates),
        ("fn main() { rand::random::<u8>(); }", "`rand`", on_crates),
        ("fn main() { (1..3).minmax(); }", "`minmax`", on_crates),
        ("struct S; impl S { fn step(&self) {} } fn main() { S.stpe(); }", "`stpe`", ""),
        ("fn main() { (1..3).sortd(); }", "`sortd`", ""),
        ("fn main() { printn!(); }", "`printn`", ""),
        ("fn main() { cmp::min(2, 1); }", "use std::cmp;", ""),
        ("fn main() { (1..3).k_smallest(1); }", "`k_smallest`", on_crates),
        ("fn main() { (1..3).intersperse(1); }", "intersperse", on_crates),
        ("fn main() { std::collections::HashMap::from([(1, 1)]).contains(&1); }", "`contains`", on_crates),
        ("fn main() { itertools::zip_eq(1..3, 1..3); }", "`zip_eq`", on_crates),
        ("fn main() { print!(\"{:03b}\", (1..3).format(\"\")); }", "Binary", on_crates),
        ("fn main() { multizip((1..3, 1..3)); }", "`multizip`", on_crates),
        ("fn main() { ::rand::random::<u8>(); }", "`rand`", on_crates),
        ("mod m {} use m::Absent; fn main() {}", "`m::Absent`", ""),
        ("fn main() { alloc::vec![1]; }", "`alloc`", ""),
        ("use proconio::derive_readable; #[derive_readable] struct S; fn main() {}", "derive_readable", on_crates),
        ("#[proconio::derive_readable] struct S; fn main() {}", "derive_readable", on_crates),
        ("fn main() { proconio::input!(n: with 3); }", "with 3", on_crates),
        ("fn main() { proconio::input!(n: Vec<u8>); }", "Vec<u8>", on_crates),
        ("fn main() { let _: u8 = \"\"; }", "mismatched types", ""),
        ("fn main() { #[cfg(not(debug_assertions))] absent(); }", "`absent`", ""),
        ("struct D; impl D { fn unite(&self) {} } fn main() { D.union(); }", "`union`", ""),
        ("struct D; fn main() { D.merge(); }", "`merge`", ""),
        ("fn main() { max(1, 2); }", "`max`", ""),
        ("fn main() { Vec::from([1]).psh(2); }", "`psh`", ""),
        ("use fewest::bsf; fn main() {}", "`fewest::bsf`", ""),
        ("use std::colections::HashMap; fn main() {}", "colections", ""),
        ("fn main() { HashMap::new(); }", "`HashMap`", ""),
        ("use num::Integer; fn main() {}", "`num`", on_crates),
        ("fn main() { num::integer::gcd(1, 2); }", "`num`", on_crates),
        ("use itertools::EitherOrBoth; fn main() {}", "EitherOrBoth", on_crates),
        ("fn main() { if let 1...5 = 3 {} }", "range patterns", on_2018),
        ("fn main() { let _: &Send; }", "trait", on_2018),
        ("fn main() { panic!(1); }", "string literal", on_2018),
        ("fn main() { let _: &dyn Future<Output = ()>; }", "`Future`", on_2024),
    ];
    for (code, named, advice) in rows {
        let ran = paste_own(&on_line_7(code), &[]);
        assert_refused(&ran, &["mine.rs:7: error", named]);
        let said = ran.stderr;
        assert!(said.ends_with(&format!("{advice}\n")), "{said}");
        let pieces_of_advice = usize::from(!advice.is_empty());
        assert_eq!(said.matches("pass --").count(), pieces_of_advice, "{said}");
        assert!(!said.contains("Main.rs"), "{said}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_judges_crates_and_edition_can_be_named() {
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
