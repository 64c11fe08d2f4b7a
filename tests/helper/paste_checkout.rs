//! `fewest paste` in another checkout: it names an outdated copy, and spares the library.

use crate::common::files::{copy, write};
use crate::common::{assert_refused, root};
use crate::paste_source::{paste_in, MINE};
use std::fs;
use tempfile::TempDir;

fn checkout() -> TempDir {
    let project = tempfile::tempdir().unwrap();
    copy(&root().join("src"), &project.path().join("src"));
    // Not the real manifest, to which a user may have added a `[[bin]]` of any name.
    write(&project, "Cargo.toml", "[package]\nname = 'fewest'");
    // A user may have added one, which would win over the built-in problem.
    let _ = fs::remove_file(project.path().join("src/bin/14226.rs"));
    project
}

fn edit(project: &TempDir, path: &str, change: fn(String) -> String) {
    let text = fs::read_to_string(project.path().join(path)).unwrap();
    write(project, path, &change(text));
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_edited_binary_is_pasted_or_named() {
    let project = checkout();
    edit(&project, "src/bin/emoticon.rs", |text| text + "// edited\n");
    let ran = paste_in(&project, &["emoticon"]);
    assert!(
        ran.stdout.contains("// edited") && ran.stderr.is_empty(),
        "{ran:#?}"
    );
    for args in [&["14226"][..], &["emoticon", "--textbook"]] {
        let said = paste_in(&project, args).stderr;
        assert!(said.starts_with("warning: src/bin/emoticon.rs "), "{said}");
    }
    assert_eq!(paste_in(&project, &["make_one"]).stderr, "");
}

#[test]
#[ignore = "cargo long-test"]
fn long_an_edited_library_is_named_wherever_the_helper_runs() {
    let project = checkout();
    edit(&project, "src/bfs.rs", |text| {
        text.lines().flat_map(|line| [line, "\r\n"]).collect()
    });
    assert_eq!(paste_in(&project, &["emoticon"]).stderr, "");

    edit(&project, "src/bfs/seen.rs", |text| text + "// edited\n");
    let outside = tempfile::tempdir().unwrap();
    write(&outside, "mine.rs", MINE);
    let within = project.path().join("src/bin/emoticon.rs");
    let without = outside.path().join("mine.rs");
    for (folder, name) in [
        (project.path(), "emoticon"),
        (&project.path().join("src/bfs"), "14226"),
        (outside.path(), within.to_str().unwrap()),
        (project.path(), without.to_str().unwrap()),
    ] {
        let ran = paste_in(folder, &[name]);
        assert_eq!((ran.status, ran.stderr.lines().count()), (Some(0), 1));
        assert!(
            ran.stderr.starts_with("warning: src/bfs/seen.rs ") && ran.stderr.contains("cargo run"),
            "{ran:#?}"
        );
    }
}

#[test]
#[ignore = "cargo long-test"]
fn long_the_library_is_spared_and_any_other_file_is_replaced() {
    let (project, outside) = (checkout(), tempfile::tempdir().unwrap());
    let [inside, outside] = [project.path(), outside.path()];
    write(&project, "mine.rs", MINE);
    write(&project, "src/bfs/added.rs", "// A user's own module.");
    fs::hard_link(inside.join("src/io.rs"), inside.join("link.rs")).unwrap();
    let absolute = inside.join("src/bfs.rs").display().to_string();
    for (folder, file) in [
        (inside, "src/bfs.rs"),
        (inside, "src/bfs/added.rs"),
        (inside, "src/bin/make_one.rs"),
        (inside, "link.rs"),
        (&inside.join("src/bin"), "../problems/emoticon.rs"),
        (outside, &absolute),
    ] {
        let before = fs::read(folder.join(file)).unwrap();
        let ran = paste_in(folder, &["14226", "-o", file]);
        assert_refused(&ran, &["would overwrite"]);
        assert_eq!(fs::read(folder.join(file)).unwrap(), before);
    }
    for file in ["Main.rs", "src/bin/other.rs", "src/out.rs"] {
        write(&project, file, "old");
        assert_eq!(paste_in(inside, &["mine.rs", "-o", file]).status, Some(0));
        assert_eq!(fs::read_to_string(inside.join(file)).unwrap(), MINE);
    }
}
