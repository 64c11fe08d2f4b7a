//! A closing comment that tells whether a paste is still as it was written.

const OPENING: &str = "// `fewest paste` may replace this file until it is edited. Digest: ";

/// `pasted` and its seal, without the last line break.
pub fn sealed(pasted: &str) -> String {
    // FNV-1a, since the hashers of std may differ between releases of Rust.
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in without_cr(pasted).bytes() {
        digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{pasted}\n\n{OPENING}{digest:016x}")
}

pub fn is_in(saved: &str) -> bool {
    saved.contains(OPENING)
}

pub fn is_intact(saved: &str) -> bool {
    let saved: String = without_cr(saved);
    let parts = saved.rsplit_once(&format!("\n\n{OPENING}"));
    parts.is_some_and(|(pasted, _)| sealed(pasted) + "\n" == saved)
}

/// git may change a file's line ends.
fn without_cr(text: &str) -> String {
    text.replace('\r', "")
}
