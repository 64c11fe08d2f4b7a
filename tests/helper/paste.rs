//! `fewest list`, and `fewest paste` on the six: each pasted file is compiled alone and run.

use crate::common::{assert_refused, binary, fewest, fewest_in, finish, root, run, PROBLEMS};
use crate::pasting::{
    in_project, paste, paste_own, paste_without_rustc, paste_without_tools, pasted, save, Built,
    Compiler,
};
use crate::sample_runner::cases::samples_of;
use crate::sample_runner::sample::{read, Sample};
use crate::sample_runner::solution::Solution;
use itertools::{iproduct, Itertools};
use std::fs;
use std::sync::LazyLock;
use std::thread;

/// Each problem, with its paste and its textbook paste.
static THE_SIX: LazyLock<[(&str, [String; 2]); 6]> = LazyLock::new(|| {
    let methods = |name| [pasted(&[name]), pasted(&[name, "--textbook"])];
    // Other tests wait for these, so their cores are free.
    let pasting = PROBLEMS.map(|name| thread::spawn(move || (name, methods(name))));
    pasting.map(|thread| thread.join().unwrap())
});

#[test]
fn a_paste_compiles_alone_and_answers() {
    let built = Built::new(pasted(&["14226"]), &Compiler::quick());
    assert_eq!(built.run("18").stdout, "8\n");
}

fn check_the_six(compilers: &[Compiler]) {
    for (name, files) in THE_SIX.clone() {
        let mut files = files.to_vec();
        files.dedup();
        for ((is_textbook, file), compiler) in
            iproduct!([false, true].into_iter().zip(files), compilers)
        {
            let built = Built::new(file, compiler);
            // A user may have added more samples that are too large for the table.
            let mut too_large = Vec::new();
            if is_textbook && name == "make_one" {
                let n =
                    |sample: Sample| read(&sample.input).unwrap().trim().parse::<u64>().unwrap();
                too_large.extend(
                    samples_of(name)
                        .into_iter()
                        .map(n)
                        .filter(|&n| n > 1_000_000),
                );
                assert!(too_large.contains(&10_u64.pow(18)));
            }
            let samples = samples_of(name).into_iter();
            let solution = Solution::new(name, &built.program);
            let failures = Vec::from_iter(samples.filter_map(|sample| sample.run(&solution).err()));
            let refusals = Vec::from_iter(too_large.iter().map(|n| {
                format!("exit status 2\nstderr:\nerror: N is {n}; the textbook table stops")
            }));
            assert_eq!(failures.len(), refusals.len(), "{failures:?}");
            for (failure, refusal) in failures.iter().zip(&refusals) {
                assert!(failure.starts_with(refusal), "{failure}");
            }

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
#[ignore = "cargo long-test"]
fn long_the_six_compile_alone_and_answer_their_samples() {
    check_the_six(&[Compiler::quick()]);
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_six_suit_every_compiler_and_edition() {
    check_the_six(&Compiler::all());
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_paste_is_the_solution_then_its_part_of_the_library() {
    for (name, [file, textbook]) in THE_SIX.clone() {
        let source = fs::read_to_string(root().join(format!("src/bin/{name}.rs"))).unwrap();
        assert!(file.starts_with(&source), "{name}");
        assert!(
            file.len().max(textbook.len()) < 18_000,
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
    for (name, index) in [("14226", 4), ("27440", 5), ("src/bin/emoticon.rs", 4)] {
        assert_eq!(pasted(&[name]), THE_SIX[index].1[0]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_paste_reads_from_the_solution_down() {
    for (name, files) in THE_SIX.iter() {
        let own_module = format!("mod {name} {{");
        let order = [
            "fn main",
            &own_module,
            "mod hide_and_seek {",
            "} // problems",
            "mod bfs",
            "struct Queue",
            "fn search_01",
            "struct Search",
            "struct Seen",
            "struct Map",
            "mod io",
            "mod itertools",
        ];
        for file in files {
            let places = Vec::from_iter(order.iter().filter_map(|part| file.find(part)));
            assert!(places.len() >= 4 && places.is_sorted(), "{file}");
        }
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_queue_paste_holds_nothing_unused() {
    let mut count = 0;
    for (_, [file, _]) in THE_SIX.iter() {
        if file.contains("struct Queue") {
            // rustc takes whatever is public for used, so the module must be private too.
            let strict = file.replace("#[allow(unused)]\npub mod", "mod");
            assert!(!strict.contains("allow("), "{strict}");
            Built::new(strict, &Compiler::quick());
            count += 1;
        }
    }
    assert_eq!(count, 3);
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_paste_has_each_bounds_reason_and_no_benchmark() {
    let maze = pasted(&[&in_project("tests/programs/maze.rs"), "--keep-crates"]);
    for file in THE_SIX.iter().flat_map(|(_, files)| files).chain([&maze]) {
        for remark in ["as slow", "as fast", "this crate", "OnceLock"] {
            assert!(!file.contains(remark), "{remark} in {file}");
        }
        for (above, line) in file.lines().map(str::trim).tuple_windows() {
            if line.contains("const LAST_MOVES") || line.ends_with("= 100_000;") {
                assert!(above.starts_with("/// "), "{line}");
            }
            assert!(!(line.starts_with("#[inline") && above.starts_with("// ")));
        }
    }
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
#[ignore = "cargo long-test"]
fn long_a_function_and_its_comment_stay_or_go_together() {
    let sources = [
        "bfs",
        "bfs/answers",
        "bfs/searches",
        "bfs/seen",
        "problems/hide_and_seek",
    ]
    .map(|module| fs::read_to_string(root().join(format!("src/{module}.rs"))).unwrap())
    .concat();
    for (name, [file, _]) in THE_SIX.iter().filter(|(name, _)| *name != "make_one") {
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
    let ran = paste_without_rustc(source);
    assert!(ran.stdout.contains("enum Places"), "{ran:#?}");
    let code: String = ran.stdout.split_whitespace().collect();
    assert!(!code.contains("<S>{}"), "{}", ran.stdout);
}

/// Pruning goes by names, so it could drop an import that only one item needs.
#[test]
#[ignore = "cargo long-test"]
fn long_each_public_item_can_be_pasted_alone() {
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
#[ignore = "cargo long-test"]
fn long_a_file_gets_the_exact_bytes_and_no_source_is_overwritten() {
    let source = "// 초기화\nfn main() {}\n";
    let (folder, mine) = save(source);
    let [main, link] = ["Main.rs", "link.rs"].map(|name| folder.path().join(name));
    let paste_to = |solution: &str, file: &std::path::Path| {
        fewest(&["paste", solution, "-o", file.to_str().unwrap()], "")
    };
    let mine_name = mine.to_str().unwrap();

    let ran = paste_to(mine_name, &main);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(0), ""));
    let saved = fs::read_to_string(&main).unwrap();
    let seal = saved.strip_prefix(source).unwrap();
    assert!(seal.starts_with("\n// `fewest paste` ") && seal.lines().count() == 2);
    assert_refused(&paste_to("absent.rs", &main), &["cannot read"]);
    assert_refused(
        &paste_own("fn main() { x }", &["-o", main.to_str().unwrap()]),
        &["`x`"],
    );
    assert_eq!(fs::read_to_string(&main).unwrap(), saved);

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
    let ran = fewest_in(&folder, &["paste", "14226", "-o", "src/bin/emoticon.rs"]);
    assert_refused(&ran, &["would overwrite"]);
}

#[cfg(unix)]
#[test]
fn rustc_runs_in_the_users_folder_and_may_fail_to_start() {
    let folder = tempfile::tempdir().unwrap();
    // Written by a shell, since a file that this process has open for writing cannot be run.
    let script = r#"printf '#!/bin/sh\nread line < pinned; echo "error: $line, install=$RUSTUP_AUTO_INSTALL" >&2; exit 1' > "$0/rustc"; chmod +x "$0/rustc""#;
    run(
        "sh".as_ref(),
        &["-c", script, folder.path().to_str().unwrap()],
        "",
    );
    fs::write(folder.path().join("pinned"), "no such toolchain\n").unwrap();
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.env("PATH", folder.path()).current_dir(&folder);
    command.env("RUSTUP_AUTO_INSTALL", "1");
    let ran = finish(command.args(["paste", "emoticon"]));
    let warning = "warning: the paste is unchecked, as rustc could not run: \
        error: no such toolchain, install=0\n";
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), warning));
    assert!(ran.stdout.contains("fn main"), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_variable_rustc_chooses_the_compiler() {
    let (_folder, path) = save("fn main() { let Some(_) = Some(1) else { return }; }");
    let paste_with = |rustc: &str| {
        let mut command = assert_cmd::Command::new(binary("fewest"));
        finish(command.env("RUSTC", rustc).arg("paste").arg(&path))
    };
    assert_eq!(paste_with("rustc").status, Some(0));
    assert_refused(&paste_with("no-such-rustc"), &["RUSTC is no-such-rustc"]);
    if let Some(old) = Compiler::old() {
        assert_refused(&paste_with(&old.rustc), &["mine.rs:1: ", "`let...else`"]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_without_rustc_or_the_checkout_it_warns_and_prints() {
    let ran = paste_without_tools(&tempfile::tempdir().unwrap(), "emoticon");
    assert!(
        ran.stderr.starts_with("warning: no rustc"),
        "{}",
        ran.stderr
    );
    let from_the_checkout = pasted(&[&in_project("src/bin/emoticon.rs")]);
    assert_eq!((ran.status, ran.stdout), (Some(0), from_the_checkout));
}

#[test]
fn list_has_a_line_per_problem() {
    let list = fewest(&["list"], "").stdout;
    let binaries = list.lines().map(|line| line.split(' ').next().unwrap());
    assert!(
        binaries.eq(PROBLEMS.into_iter().chain(["make_one"])),
        "{list}"
    );
    assert!(list.contains("emoticon         BOJ 14226  S in 2..=1000                 이모티콘"));
    assert!(list.contains("make_one         BOJ 27440  N in 1..=1000000000000000000  1로 만들기 3"));
}

#[test]
fn what_is_no_solution_is_refused() {
    assert_refused(&paste_own("fn helper() {}", &[]), &["`main`"]);
    assert_refused(&paste_own("fn main() {}", &["--textbook"]), &["not a file"]);
    assert_refused(&paste(&["27440", "--textbook"]), &["stops at 10^6"]);
    assert_refused(&paste(&["absent.rs"]), &["cannot read absent.rs"]);
    assert_refused(&paste(&["1697"]), &[fewest(&["list"], "").stdout.trim()]);
}
