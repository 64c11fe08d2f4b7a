//! A last line that tells whether a file is still as it was written.
//!
//! Users keep such files, so the form of these lines cannot change.

const NOTICE: &str = "may replace this file until it is edited. Digest:";

#[derive(Clone, Copy)]
pub enum Format {
    Rust,
    Svg,
    Text,
}

/// `text`, a blank line, and the seal.
pub fn sealed(text: &str, format: Format) -> String {
    // FNV-1a, since the hashers of std may differ between releases of Rust.
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in without_cr(text).bytes() {
        digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    let seal: String = match format {
        Format::Rust => format!("// `fewest paste` {NOTICE} {digest:016x}"),
        Format::Svg => format!("<!-- `fewest explain` {NOTICE} {digest:016x} -->"),
        Format::Text => format!("`fewest explain` {NOTICE} {digest:016x}"),
    };
    format!("{text}\n\n{seal}\n")
}

pub fn is_intact(saved: &str) -> bool {
    let saved: String = without_cr(saved);
    saved.rsplit_once("\n\n").is_some_and(|(text, _)| {
        let mut formats = [Format::Rust, Format::Svg, Format::Text].into_iter();
        formats.any(|format| sealed(text, format) == saved)
    })
}

/// git may change a file's line ends.
fn without_cr(text: &str) -> String {
    text.replace('\r', "")
}
