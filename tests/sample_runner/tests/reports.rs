//! A failure's report shows what matters, as it is, and no more.

use crate::common::sample_runner::difference::side_by_side;

#[test]
fn the_place_that_differs_is_shown_and_escaped() {
    assert_eq!(side_by_side("1\n", "1\0\n"), "expected:\n1\nactual:\n1\\0");
    assert_eq!(
        side_by_side("1 2", "1\u{a0}2"),
        "expected:\n1 2\nactual:\n1\\u{a0}2"
    );

    let (lines, shown) = ("0\n".repeat(20), "0\n".repeat(5));
    assert_eq!(
        side_by_side(&format!("{lines}7"), &format!("{lines}8")),
        format!("expected, from line 16:\n{shown}7\nactual, from line 16:\n{shown}8")
    );
    let one_more = side_by_side(&lines, &format!("{lines}8"));
    assert!(one_more.ends_with("0\n8"), "{one_more}");

    let words = "0 ".repeat(500);
    let shown = side_by_side(&format!("{words}7 {words}"), &format!("{words}8 {words}"));
    for part in ["from line 1, column 961:", "0 7 0", "0 8 0", "…"] {
        assert!(shown.contains(part), "{shown}");
    }
}
#[test]
fn backslashes_and_quotes_are_shown_as_they_are() {
    let (expected, actual) = (r#"\_/ "it's" 가"#, r"\ / \n");
    let shown = format!("expected:\n{expected}\nactual:\n{actual}");
    assert_eq!(side_by_side(expected, actual), shown);
}
