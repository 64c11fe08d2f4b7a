//! Which of the library's comments go into a paste, and which item they belong to.

/// Leaves out what is for the repository's reader: the manual's examples and proofs, and the
/// benchmarks behind an `#[inline]`.
pub fn for_a_paste(source: &str) -> String {
    let lines: Vec<&str> = without_doc_sections(source.lines().collect());
    without_remarks_on_inlining(lines).join("\n")
}

/// Ends each doc comment at its first heading.
fn without_doc_sections(lines: Vec<&str>) -> Vec<&str> {
    let is_heading = |line: &&str| {
        let line: &str = line.trim_start();
        line.starts_with("/// # ") || line.starts_with("//! # ")
    };
    let blocks = lines.chunk_by(|a, b| is_doc_comment(a) == is_doc_comment(b));
    let kept = blocks.flat_map(|block| match block.iter().position(is_heading) {
        Some(heading) => &block[..heading.saturating_sub(1)],
        None => block,
    });
    kept.copied().collect()
}

/// Drops the `//` lines just above each `#[inline]`.
fn without_remarks_on_inlining(lines: Vec<&str>) -> Vec<&str> {
    let mut kept: Vec<&str> = Vec::new();
    for line in lines {
        let is_inline: bool = line.trim_start().starts_with("#[inline");
        while is_inline && kept.last().is_some_and(|above| is_remark(above)) {
            kept.pop();
        }
        kept.push(line);
    }
    kept
}

/// Where the item at `offset` begins, if its indent and the `//` lines just above it count too.
pub fn start_above(source: &str, offset: usize) -> usize {
    let before: &str = source[..offset].trim_end_matches(' ');
    let lines_above = before.split_inclusive('\n').rev();
    let remarks = lines_above.take_while(|line| is_remark(line));
    before.len() - remarks.map(str::len).sum::<usize>()
}

fn is_remark(line: &str) -> bool {
    line.trim_start().starts_with("//") && !is_doc_comment(line)
}

fn is_doc_comment(line: &str) -> bool {
    let line: &str = line.trim_start();
    line.starts_with("///") || line.starts_with("//!")
}
