//! Stands in for itertools' `join` and `format`.

use std::cell::Cell;
use std::fmt::{Debug, Display, Formatter, Result};

pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        Itertools::format(self, separator).to_string()
    }

    fn format(self, separator: &str) -> Format<'_, Self> {
        Format(Cell::new(Some(self)), separator)
    }
}

impl<I: Iterator> Itertools for I {}

pub struct Format<'a, I>(Cell<Option<I>>, &'a str);

macro_rules! format_as {
    ($($style:ident)*) => {$(
        impl<T: $style, I: Iterator<Item = T>> $style for Format<'_, I> {
            fn fmt(&self, f: &mut Formatter) -> Result {
                for (i, item) in self.0.take().expect("printed twice").enumerate() {
                    f.write_str(if i == 0 { "" } else { self.1 })?;
                    $style::fmt(&item, f)?;
                }
                Ok(())
            }
        }
    )*};
}
format_as!(Display Debug);
