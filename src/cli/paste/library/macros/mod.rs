//! Which macro a call means, and how a paste keeps that meaning.
//!
//! In Rust, a call by a path means what that path leads to, as for any item. A bare `name!` is
//! looked up where the call ends up, which for one in a macro is at that macro's caller. It means:
//!
//! 1. the last `macro_rules!` above it, in the same block or module, in one around it, or in a
//!    `#[macro_use]` module of those (`order.rs`);
//! 2. or else one that is imported;
//! 3. or else one that a `#[macro_use] extern crate` lends, or one of std (`lending.rs`).
//!
//! A paste makes one crate of several, which could change each of these. So it keeps the order
//! where that matters, and writes a path before each call of a macro that was lent or exported
//! (`exports.rs`). Where it cannot tell which of two namesakes a call means, it refuses.

mod callers;
mod exports;
mod foreign;
mod lending;
mod order;

pub use callers::Callers;
pub use exports::{move_exports, PREFIX};
pub use lending::MacroScope;
pub use order::{comes_too_late, farthest_scope, is_defined_by, join, must_keep_its_order};
