//! The input and output contract, through every real binary.

mod common;

use common::{binary, run, wait_for};
use std::io::{Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// Each binary with its numbers' names and bounds.
const BOUNDS: [(&str, &[&str], i128, i128); 6] = [
    ("plus_or_double", &["A", "B"], 1, 100),
    ("double_once", &["A", "B"], 1, 100),
    ("hide_and_seek_2", &["N", "K"], 0, 100_000),
    ("hide_and_seek_4", &["N", "K"], 0, 100_000),
    ("emoticon", &["S"], 2, 1000),
    ("make_one", &["N"], 1, 1_000_000_000_000_000_000),
];

fn clean(names: &[&str]) -> String {
    ["5", "17"][..names.len()].join(" ")
}

fn assert_refused(name: &str, input: impl AsRef<[u8]>, parts: &[&str]) {
    let ran = run(&binary(name), &[], input);
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (Some(2), ""),
        "{name}: {ran:?}"
    );
    let line = ran.stderr.strip_suffix('\n').unwrap();
    assert!(
        line.starts_with("error: ") && line.chars().count() < 130,
        "{line}"
    );
    assert!(!line.contains(char::is_control), "{line:?}");
    assert!(
        parts.iter().all(|part| line.contains(part)),
        "{line} lacks {parts:?}"
    );
}

#[test]
fn input_as_people_type_it_gives_the_clean_answer() {
    for (name, names, ..) in BOUNDS {
        let clean = clean(names);
        let expected = run(&binary(name), &[], format!("{clean}\n"));
        assert_eq!((expected.status, expected.stderr.as_str()), (Some(0), ""));
        let spaces = [
            "\r\n", "\r", "\t", "\n\n\n", "\u{a0}", "\u{3000}", "\u{2028}",
        ];
        let spaced = spaces.map(|space| format!(" {clean} ").replace(' ', space));
        let others = [
            clean.clone(),
            format!("\u{feff}{clean}\r\n"),
            format!("+{clean}"),
            format!("{}{clean}", "0".repeat(100)),
            clean.clone() + &" ".repeat(65_536 - clean.len()),
        ];
        for input in spaced.iter().chain(&others) {
            assert_eq!(run(&binary(name), &[], input), expected, "{name} {input:?}");
        }
    }
}

#[test]
fn a_bad_number_is_named_with_what_is_allowed() {
    for (name, names, min, max) in BOUNDS {
        let allowed = format!("from {min} to {max}");
        for (position, field) in names.iter().enumerate() {
            let before = "5 ".repeat(position);
            let after = " 5".repeat(names.len() - position - 1);
            assert_refused(name, &before, &[&format!("{field} is missing"), &allowed]);
            let (low, high) = ((min - 1).to_string(), (max + 1).to_string());
            for bad in [
                &low,
                &high,
                "1,000",
                "5.0",
                "1e2",
                "five",
                "-",
                "５",
                "18446744073709551621",
            ] {
                let named = format!("{field} is \"{bad}\"");
                assert_refused(name, format!("{before}{bad}{after}"), &[&named, &allowed]);
            }
        }
    }
}

#[test]
fn other_bad_input_is_refused() {
    for (name, names, ..) in BOUNDS {
        let clean = clean(names);
        assert_refused(
            name,
            format!("{clean}\n\n42"),
            &["surplus \"42\"", &names.join(" ")],
        );
        assert_refused(name, b"\xff\xfe5\x00", &["UTF-8"]);
        assert_refused(
            name,
            clean.clone() + &" ".repeat(65_537 - clean.len()),
            &["64 KiB"],
        );
        assert_refused(name, "9".repeat(5000), &["999…"]);
        assert_refused(name, "\x1b[2J\0", &["\\u{1b}[2J\\0"]);
        assert_refused(name, "\u{200b}".repeat(500), &["\\u{200b}…"]);
    }
}

#[test]
fn a_pipe_that_stays_open_is_answered() {
    for (typed, status, said) in [
        ("5 17\n", 0, "4\n2\n"),
        ("\u{feff}5\r\n\r\n17\r", 0, "4\n2\n"),
        ("5 17\n42", 2, ""),
        ("5 x\n", 2, ""),
        ("5,17\n", 2, ""),
        ("100001\n", 2, ""),
    ] {
        let mut child = spawn("hide_and_seek_2", Stdio::piped(), Stdio::piped());
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(typed.as_bytes()).unwrap();
        let ran = wait_for(child, "hide_and_seek_2");
        assert_eq!((ran.status, ran.stdout.as_str()), (Some(status), said));
    }
}

#[test]
fn a_number_that_arrives_in_two_parts_is_read_whole() {
    let mut child = spawn("hide_and_seek_2", Stdio::piped(), Stdio::piped());
    for part in ["5\n1", "7\n"] {
        write!(child.stdin.as_mut().unwrap(), "{part}").unwrap();
        std::thread::sleep(Duration::from_millis(100));
    }
    drop(child.stdin.take());
    assert_eq!(wait_for(child, "hide_and_seek_2").stdout, "4\n2\n");
}

#[test]
fn all_of_a_file_is_checked() {
    let mut file = tempfile::tempfile().unwrap();
    write!(file, "10\n{}42", "\n".repeat(60_000)).unwrap();
    file.rewind().unwrap();
    let ran = wait_for(spawn("make_one", file.into(), Stdio::piped()), "make_one");
    assert!(ran.stderr.starts_with("error: surplus \"42\""));
}

fn spawn(name: &str, stdin: Stdio, stdout: Stdio) -> Child {
    let mut command = Command::new(binary(name));
    command.stdin(stdin).stdout(stdout);
    command.stderr(Stdio::piped()).spawn().unwrap()
}

#[cfg(target_os = "linux")]
mod devices {
    use super::*;
    use rustix::pty::{grantpt, openpt, ptsname, unlockpt, OpenptFlags};
    use std::fs::File;

    fn at_a_terminal(name: &str, typed: &str) -> common::Ran {
        let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&keyboard)
            .and_then(|()| unlockpt(&keyboard))
            .unwrap();
        let path = ptsname(&keyboard, Vec::new()).unwrap();
        let mut keyboard = File::from(keyboard);
        keyboard.write_all(typed.as_bytes()).unwrap();
        let program = binary(name);
        let paths = [program.to_str().unwrap(), path.to_str().unwrap()];
        run(
            "sh".as_ref(),
            &["-c", "exec \"$0\" < \"$1\"", paths[0], paths[1]],
            "",
        )
    }

    #[test]
    fn a_terminal_is_answered_without_end_of_input() {
        for (name, names, ..) in BOUNDS {
            let typed = format!("\n{}\n", clean(names).replace(' ', "\n"));
            assert_eq!(
                at_a_terminal(name, &typed),
                run(&binary(name), &[], clean(names))
            );
        }
        let ran = at_a_terminal("hide_and_seek_2", "5,17\n");
        assert!(ran.stderr.starts_with("error: N is \"5,17\""), "{ran:#?}");
        assert!(at_a_terminal("make_one", "10\n42\n")
            .stderr
            .contains("surplus"));
    }

    fn write_into(name: &str, input: &str, stdout: Stdio) -> (Option<i32>, String) {
        let mut child = spawn(name, Stdio::piped(), stdout);
        drop(child.stdout.take());
        write!(child.stdin.take().unwrap(), "{input}").unwrap();
        let ran = wait_for(child, name);
        (ran.status, ran.stderr)
    }

    #[test]
    fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
        let short = BOUNDS.map(|(name, names, ..)| (name, clean(names)));
        for (name, input) in short
            .into_iter()
            .chain([("hide_and_seek_4", "100000 0".into())])
        {
            assert_eq!(
                write_into(name, &input, Stdio::piped()),
                (Some(0), String::new())
            );
            let (status, stderr) =
                write_into(name, &input, File::create("/dev/full").unwrap().into());
            assert_eq!((status, stderr.lines().count()), (Some(1), 1));
            assert!(stderr.starts_with("error: cannot write"), "{stderr}");
        }
    }
}
