//! A sample runs as on a judge: with its line ends, and with its stack.

#[path = "../../../src/build_script/stack.rs"]
mod stack;

use crate::common::sample_runner::sample::as_on_a_judge;

#[test]
fn only_the_line_ends_of_an_input_change() {
    for (saved, sent) in [
        ("abc\n", "abc\n"),
        ("abc", "abc\n"),
        ("abc\r\n", "abc\n"),
        ("\u{feff}a\r\nb\nc\rd", "a\nb\nc\nd\n"),
        ("\r\n a\t\u{a0}가 \r\n\r\n", "\n a\t\u{a0}가 \n\n"),
        (" ", " \n"),
        ("", ""),
        ("\u{feff}", ""),
    ] {
        assert_eq!(as_on_a_judge(saved), sent, "{saved:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sample_gets_a_judges_stack() {
    use crate::common::sample_runner::sample::Sample;

    let folder = tempfile::tempdir().unwrap();
    let [source, program, input, output] =
        ["deep.rs", "deep", "a.in", "a.out"].map(|name| folder.path().join(name));
    let deep = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { 1 + depth(n - 1) } }
        fn main() { println!(\"{}\", depth(1_000_000)); }";
    for (file, text) in [(&source, deep), (&input, ""), (&output, "1000000")] {
        std::fs::write(file, text).unwrap();
    }
    let built = crate::common::finish(
        assert_cmd::Command::new("rustc")
            .arg(&source)
            .arg("-o")
            .arg(&program),
    );
    assert_eq!(built.status, Some(0), "{built:#?}");
    assert_eq!(Sample { input, output }.run("deep", &program), Ok(()));
}

/// On Windows itself, the recursion in `learner` shows that the linker obeys.
#[test]
fn only_a_windows_linker_is_asked_for_a_stack() {
    for (os, toolchain, pointer_width, argument) in [
        ("windows", "msvc", "64", Some("/STACK:536870912")),
        ("windows", "gnu", "64", Some("-Wl,--stack,536870912")),
        ("windows", "msvc", "32", Some("/STACK:67108864")),
        ("linux", "gnu", "64", None),
        ("macos", "", "64", None),
    ] {
        let given = stack::link_argument(os, toolchain, pointer_width);
        assert_eq!(given.as_deref(), argument);
    }
}
