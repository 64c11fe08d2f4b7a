//! Part of the build script: gives this package's binaries a judge's stack on Windows.
//!
//! There a program's stack is fixed when it is linked, at 1 or 2 MB unless it asks for more.
//! Elsewhere, the sample runner raises the limit as it starts a program.

/// Takes the target's `cfg` values. The stack takes up no memory until it is used.
pub fn link_argument(os: &str, toolchain: &str, pointer_width: &str) -> Option<String> {
    // Windows' own threads get as much, which would fill a 32-bit program's address space.
    let bytes: u32 = if pointer_width == "64" {
        512 << 20
    } else {
        64 << 20
    };
    match (os, toolchain) {
        ("windows", "msvc") => Some(format!("/STACK:{bytes}")),
        ("windows", "gnu") => Some(format!("-Wl,--stack,{bytes}")),
        _ => None,
    }
}
