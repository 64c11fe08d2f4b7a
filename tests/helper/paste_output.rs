//! `-o` replaces only what it wrote, in `paste` and in `explain`.

use crate::common::files::write;
use crate::common::{assert_refused, binary, finish, Ran};
use crate::paste_source::{paste_in, MINE};
use crate::pasting::checkout;
use itertools::iproduct;
use std::fs;
use std::path::Path;

fn explain_to(folder: &Path, file: &str, flags: &[&str]) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.args(["explain", "12851", "-o", file]).args(flags);
    finish(command.current_dir(folder).write_stdin("5 17"))
}

fn read(folder: impl AsRef<Path>, file: &str) -> String {
    fs::read_to_string(folder.as_ref().join(file)).unwrap()
}

#[test]
#[ignore = "cargo long-test"]
fn long_no_file_of_the_users_is_replaced_wherever_it_lies() {
    let (project, outside) = (checkout(), tempfile::tempdir().unwrap());
    let files = [
        "brute.py",
        "draft.rs",
        "README.md",
        "Main.rs",
        "src/bin/a.rs",
        "samples/a/b.in",
    ];
    for (folder, file) in iproduct!([project.path(), outside.path()], files) {
        write(folder, file, MINE);
        for ran in [
            paste_in(folder, &["1463", "-o", file]),
            explain_to(folder, file, &[]),
        ] {
            assert_refused(&ran, &[file, "would overwrite", "delete it first"]);
        }
        assert_eq!(read(folder, file), MINE);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_what_it_wrote_is_replaced_unless_that_is_being_pasted() {
    let project = checkout();
    write(&project, "mine.rs", MINE);
    write(&project, "samples/maze/layers.svg", "");
    for file in ["Main.rs", "src/bin/submit.rs", "samples/maze/layers.svg"] {
        for flags in [&["--svg"][..], &["--svg"], &[], &[]] {
            assert_eq!(explain_to(project.path(), file, flags).status, Some(0));
        }
        for name in ["14226", "mine.rs", "mine.rs"] {
            let ran = paste_in(&project, &[name, "-o", file]);
            assert_eq!(ran.status, Some(0), "{ran:#?}");
            let saved = read(&project, file);
            let seal = saved.strip_prefix(&paste_in(&project, &[name]).stdout);
            assert!(
                seal.is_some_and(|seal| seal.starts_with("\n// ")),
                "{saved}"
            );
            write(&project, file, &saved.replace('\n', "\r\n"));
        }
        assert_refused(&paste_in(&project, &[file, "-o", file]), &["the solution"]);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_file_at_the_path_of_the_helpers_own_copy_is_not_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "src/bin/make_one.rs", "");
    for _ in 0..2 {
        let ran = paste_in(
            &folder,
            &["1463", "--textbook", "-o", "src/bin/make_one.rs"],
        );
        assert_eq!(ran.status, Some(0), "{ran:#?}");
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_any_edit_makes_a_file_the_users() {
    let folder = tempfile::tempdir().unwrap();
    let edits: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replacen(' ', "  ", 1).into(),
        |text| text.replacen('1', "2", 1).into(),
        |text| format!("// Mine.\n{text}").into(),
        |text| format!("{text}fn mine() {{}}\n").into(),
        |text| format!("{} // Mine.\n", text.trim_end()).into(),
        |text| text.trim_end().rsplit_once('\n').unwrap().0.into(),
        |text| [b"// \xc7\xd1\n", text.as_bytes()].concat(),
    ];
    let writers: [&dyn Fn() -> Ran; 3] = [
        &|| paste_in(&folder, &["12851", "--textbook", "-o", "out"]),
        &|| explain_to(folder.path(), "out", &[]),
        &|| explain_to(folder.path(), "out", &["--svg"]),
    ];
    let path = folder.path().join("out");
    for writer in writers {
        assert_eq!(writer().status, Some(0));
        let untouched = read(&folder, "out");
        for edited in edits.map(|edit| edit(&untouched)) {
            fs::write(&path, &edited).unwrap();
            assert_refused(&writer(), &["has changed since", "delete it first"]);
            assert_eq!(fs::read(&path).unwrap(), edited);
        }
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn a_saved_figure_is_still_an_svg() {
    let folder = tempfile::tempdir().unwrap();
    explain_to(folder.path(), "a.svg", &["--svg"]);
    let saved = read(&folder, "a.svg");
    let figure = roxmltree::Document::parse(&saved).unwrap();
    let last = figure.root().last_child().unwrap();
    assert!(last.is_comment() && last.text().unwrap().contains("Digest"));
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_device_get_no_digest() {
    let printed = crate::common::fewest(&["explain", "12851"], "5 17").stdout;
    assert_eq!(explain_to("/".as_ref(), "/dev/stdout", &[]).stdout, printed);
    assert_eq!(explain_to("/".as_ref(), "/dev/null", &[]).status, Some(0));
}

#[cfg(unix)]
#[test]
#[ignore = "cargo long-test"]
fn long_links_and_permissions_stay_as_they_are() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let project = checkout();
    let at = |file: &str| project.path().join(file);
    write(&project, "samples/a.txt", "");
    for (link, target) in [
        ("samples/up", ".."),
        ("samples/again", ".."),
        ("link", "samples/a.txt"),
    ] {
        symlink(target, at(link)).unwrap();
    }
    fs::set_permissions(at("link"), PermissionsExt::from_mode(0o640)).unwrap();
    for flags in [&[][..], &["--svg"]] {
        assert_eq!(explain_to(project.path(), "link", flags).status, Some(0));
    }
    assert!(at("link").is_symlink() && read(&project, "samples/a.txt").starts_with("<svg"));
    assert_eq!(
        at("link").metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_earlier_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let with_little_room = || {
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" explain 12851 --svg -o out";
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script]).arg(binary("fewest"));
        finish(shell.current_dir(&folder).write_stdin("5 17"))
    };
    assert_refused(&with_little_room(), &["cannot write out"]);
    assert_eq!(explain_to(folder.path(), "out", &[]).status, Some(0));
    let earlier = read(&folder, "out");
    assert_refused(&with_little_room(), &["cannot write out"]);
    assert_eq!(read(&folder, "out"), earlier);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Files that users have saved must still be known, so a seal's form cannot change.
#[test]
fn a_seal_holds_the_fnv_1a_digest_of_the_text_above() {
    let folder = tempfile::tempdir().unwrap();
    // The published test vector for "foobar".
    let notice = "may replace this file until it is edited. Digest: 85944171f73967e8";
    for seal in [
        format!("// `fewest paste` {notice}"),
        format!("<!-- `fewest explain` {notice} -->"),
        format!("`fewest explain` {notice}"),
    ] {
        write(&folder, "out", &format!("foobar\n\n{seal}\n"));
        assert_eq!(explain_to(folder.path(), "out", &[]).status, Some(0));
    }
}
