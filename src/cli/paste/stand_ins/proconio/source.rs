//! Where tokens come from. No source takes more lines than it must.

use std::io::BufRead;

pub trait Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    #[allow(clippy::wrong_self_convention)]
    fn is_empty(&mut self) -> bool;

    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("the input ended early")
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }
    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: std::str::FromStr> Readable for T {
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let token: &str = source.next_token_unwrap();
        let fail = |_| panic!("cannot read `{}` as {}", token, std::any::type_name::<T>());
        token.parse().unwrap_or_else(fail)
    }
}

pub mod line {
    pub use super::super::line_source::LineSource;
}

pub mod once {
    pub use super::line::LineSource as OnceSource;
}

pub mod auto {
    pub use super::line::LineSource as AutoSource;
}
