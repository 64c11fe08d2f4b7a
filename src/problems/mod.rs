//! A module per problem: its `INPUT` bounds, its moves and `solve`. None of them does I/O.
//! Where `solve` takes a shortcut, the plain `textbook` method comes before it.
//!
//! Every function here expects numbers within its problem's `INPUT`, and may panic on others.

pub mod double_once;
pub mod emoticon;
pub mod hide_and_seek_2;
pub mod hide_and_seek_4;
pub mod make_one;
pub mod plus_or_double;

// Last, so that a paste has it after the problem that calls it.
pub mod hide_and_seek;
