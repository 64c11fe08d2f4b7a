//! `-o` spares a user's work, in `paste` and in `explain`.

use crate::common::files::write;
use crate::common::{assert_refused, binary, finish, Ran};
use crate::paste_source::{paste_in, MINE};
use crate::pasting::checkout;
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
            let is_marked = name == "mine.rs" && file != "Main.rs";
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
