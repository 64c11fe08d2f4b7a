//! A sample runs as on a judge: with its line ends, and with its stack.

#[path = "../../../src/build_script/stack.rs"]
mod stack;

use crate::sample_runner::sample::read;

fn read_saved(bytes: &[u8]) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read(file.path())
}

#[test]
fn a_sample_that_does_not_decode_is_refused() {
    // 한 in Windows' Korean code page, UTF-16 that is cut short, and half a surrogate pair.
    for bytes in [&b"\xc7\xd1"[..], b"\xff\xfe5\0\n", b"\xff\xfe\0\xd8"] {
        assert!(read_saved(bytes).unwrap_err().ends_with("save it as UTF-8"));
    }
}

#[test]
fn only_the_encoding_and_the_line_ends_of_a_sample_change() {
    for (saved, sent) in [
        ("abc\n", "abc\n"),
        ("abc", "abc\n"),
        ("abc\r\n", "abc\n"),
        ("\u{feff}a\r\nb\nc\rd", "a\nb\nc\nd\n"),
        ("\r\n a\t\u{a0}가 \r\n\r\n", "\n a\t\u{a0}가 \n\n"),
        ("4\r\r\n\r\r\n2\r\r\n", "4\n\n2\n"),
        ("4\r\r2\r", "4\n\n2\n"),
        ("4\r\r", "4\n\n"),
        (" ", " \n"),
        ("", ""),
        ("\u{feff}", ""),
    ] {
        let marked = format!("{}{}", '\u{feff}', saved.trim_start_matches('\u{feff}'));
        let utf_16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect::<Vec<_>>());
        for bytes in [saved.as_bytes(), &utf_16[0], &utf_16[1]] {
            assert_eq!(read_saved(bytes).as_deref(), Ok(sent), "{bytes:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sample_gets_a_judges_stack() {
    use crate::sample_runner::sample::Sample;
    use crate::sample_runner::solution::Solution;

    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["a.in", "a.out"].map(|name| folder.path().join(name));
    let deep = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { 1 + depth(n - 1) } }
        fn main() { println!(\"{}\", depth(1_000_000)); }";
    for (file, text) in [(&input, ""), (&output, "1000000")] {
        std::fs::write(file, text).unwrap();
    }
    let program = crate::programs::build("deep", deep);
    let verdict = Sample { input, output }.run(&Solution::new("deep", &program));
    assert_eq!(verdict, Ok(()));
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
