//! A judge's stack, which is far more than a shell's.
//!
//! On Windows a program's stack is fixed when it is linked, at 1 or 2 MB unless it asks for more.
//! Elsewhere, the sample runner and `check` raise the limit as they start a program.

pub const STACK_MIB: u32 = 512;

/// Takes the target's `cfg` values. The stack takes up no memory until it is used.
pub fn link_argument(os: &str, toolchain: &str, pointer_width: &str) -> Option<String> {
    // Windows' own threads get as much, which would fill a 32-bit program's address space.
    let bytes: u32 = if pointer_width == "64" {
        STACK_MIB << 20
    } else {
        64 << 20
    };
    match (os, toolchain) {
        ("windows", "msvc") => Some(format!("/STACK:{bytes}")),
        ("windows", "gnu") => Some(format!("-Wl,--stack,{bytes}")),
        _ => None,
    }
}
