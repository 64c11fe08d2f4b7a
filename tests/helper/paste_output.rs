//! `-o` spares a user's work, in `paste` and in `explain`.

use crate::common::files::write;
use crate::common::{assert_refused, binary, finish, Ran};
use crate::paste_source::{paste_in, MINE};
use crate::pasting::{checkout, edit};
use std::fs;
use std::path::Path;

fn explain_to(folder: &Path, file: &str) -> Ran {
    let mut command = assert_cmd::Command::new(binary("fewest"));
    command.args(["explain", "12851", "-o", file]);
    finish(command.current_dir(folder).write_stdin("5 17"))
}

#[test]
#[ignore = "cargo long-test"]
fn long_a_checkouts_work_is_spared_under_any_name() {
    let (project, outside) = (checkout(), tempfile::tempdir().unwrap());
    let [inside, outside] = [project.path(), outside.path()];
    write(&project, "src/bin/other.rs", MINE);
    write(&project, "samples/maze/bend.in", "3 3");
    fs::hard_link(inside.join("src/io.rs"), inside.join("link.rs")).unwrap();
    let absolute = inside.join("src/bfs.rs").display().to_string();
    let bin = inside.join("src/bin");
    let files = [
        (inside, "Cargo.toml"),
        (inside, "src/bfs.rs"),
        (inside, "src/bin/other.rs"),
        (inside, "src/cli/paste/overwriting.rs"),
        (inside, "samples/maze/bend.in"),
        (inside, "link.rs"),
        (&bin, "../problems/emoticon.rs"),
        (outside, &absolute),
    ];
    #[cfg(unix)]
    let files = {
        use std::os::unix::fs::symlink;
        symlink(&absolute, outside.join("into.rs")).unwrap();
        write(outside, "shelved.rs", MINE);
        symlink(outside.join("shelved.rs"), bin.join("out_of.rs")).unwrap();
        let links = [(outside, "into.rs"), (inside, "src/bin/out_of.rs")];
        files.into_iter().chain(links)
    };
    for (folder, file) in files {
        let before = fs::read(folder.join(file)).unwrap();
        for ran in [
            paste_in(folder, &["14226", "-o", file]),
            explain_to(folder, file),
        ] {
            assert_refused(&ran, &[file, "would overwrite", "delete it first"]);
        }
        assert_eq!(fs::read(folder.join(file)).unwrap(), before);
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_earlier_paste_is_replaced_unless_it_is_being_pasted() {
    let project = checkout();
    write(&project, "mine.rs", MINE);
    write(&project, "Main.rs", "Anything outside src and samples.");
    for file in ["Main.rs", "src/bin/submit.rs"] {
        for name in ["14226", "mine.rs", "mine.rs", "13913", "1463"] {
            let ran = paste_in(&project, &[name, "-o", file]);
            assert_eq!(ran.status, Some(0), "{ran:#?}");
            let saved = fs::read_to_string(project.path().join(file)).unwrap();
            let printed = paste_in(&project, &[name]).stdout;
            let is_marked = file != "Main.rs";
            assert!(
                saved.starts_with(&printed) && (saved != printed) == is_marked,
                "{saved}"
            );
            write(&project, file, &saved.replace('\n', "\r\n"));
        }
        assert_refused(&paste_in(&project, &[file, "-o", file]), &["the solution"]);
        assert_eq!(explain_to(project.path(), file).status, Some(0));
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_any_edit_makes_a_paste_the_users() {
    let (in_checkout, own_package) = (checkout(), tempfile::tempdir().unwrap());
    write(&own_package, "Cargo.toml", "[package]\nname = 'mine'");
    write(&own_package, "src/bin/other.rs", MINE);
    let edits: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replacen("fn main", "fn  main", 1).into(),
        |text| text.replace("2 * x", "3 * x").into(),
        |text| format!("// Mine.\n{text}").into(),
        |text| format!("{text}fn mine() {{}}\n").into(),
        |text| format!("{} // Mine.\n", text.trim_end()).into(),
        |text| [b"// \xc7\xd1\n", text.as_bytes()].concat(),
    ];
    for (project, file) in [
        (&in_checkout, "src/bin/12851.rs"),
        (&in_checkout, "src/submit.rs"),
        (&own_package, "src/bin/12851.rs"),
    ] {
        let (paste, path) = (
            ["12851", "--textbook", "-o", file],
            project.path().join(file),
        );
        for _ in 0..2 {
            assert_eq!(paste_in(project, &paste).status, Some(0));
        }
        let untouched = fs::read_to_string(&path).unwrap();
        for edited in edits.map(|edit| edit(&untouched)) {
            fs::write(&path, &edited).unwrap();
            for ran in [paste_in(project, &paste), explain_to(project.path(), file)] {
                assert_refused(&ran, &["changed since it was pasted", "delete it first"]);
            }
            assert_eq!(fs::read(&path).unwrap(), edited);
        }
        // Its modules alone do not make it a paste.
        fs::write(&path, paste_in(project, &paste[..2]).stdout).unwrap();
        assert_refused(&paste_in(project, &paste), &["delete it first"]);
    }
}

/// Pastes that users have saved must still be known, so the seal's form cannot change.
#[test]
#[ignore = "cargo long-test"]
fn long_a_seal_holds_the_fnv_1a_digest_of_the_text_above() {
    let project = checkout();
    write(&project, "mine.rs", MINE);
    // The published test vector for "foobar".
    let saved = "foobar\n\n// `fewest paste` may replace this file until it is edited. \
                 Digest: 85944171f73967e8\n";
    write(&project, "src/bin/submit.rs", saved);
    let ran = paste_in(&project, &["mine.rs", "-o", "src/bin/submit.rs"]);
    assert_eq!(ran.status, Some(0), "{ran:#?}");
}

#[test]
#[ignore = "cargo long-test"]
fn long_no_file_that_the_paste_reads_is_replaced() {
    let project = checkout();
    let declarations =
        "#[path = \"../shelf/a.rs\"] pub mod a;\ninclude!(\"../shelf/b.rs\");\nmod old;";
    edit(&project, "src/lib.rs", |text| text + declarations);
    write(&project, "shelf/a.rs", "pub mod unused;");
    write(&project, "shelf/unused.rs", MINE);
    write(&project, "shelf/b.rs", MINE);
    write(&project, "mine.rs", MINE);
    let ran = paste_in(&project, &["mine.rs", "-o", "src/old.rs"]);
    assert_eq!(ran.status, Some(0));
    for file in ["shelf/a.rs", "shelf/unused.rs", "shelf/b.rs", "src/old.rs"] {
        let before = fs::read(project.path().join(file)).unwrap();
        let ran = paste_in(&project, &["14226", "-o", file]);
        assert_refused(&ran, &[file, "would overwrite"]);
        assert_eq!(fs::read(project.path().join(file)).unwrap(), before);
    }
}
