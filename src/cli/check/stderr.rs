//! The file that takes a program's stderr, of which only the two ends are kept.

use super::abridge::abridge;
use super::excerpt::LAST_LINES;
use crate::cli::scratch;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};

/// At each end.
pub const KEPT_BYTES: u64 = 4 << 10;
const MAX_BYTES: u64 = 8 << 20;

pub struct Stderr {
    pub file: File,
    /// How many bytes have been cut from its middle.
    lost: u64,
}

impl Stderr {
    pub fn new() -> io::Result<Self> {
        let file: File = scratch::file()?;
        Ok(Stderr { file, lost: 0 })
    }

    /// Endless debugging output must not fill the disk. The file has this `length` now.
    pub fn cut_if_long(&mut self, length: u64) -> io::Result<()> {
        if length > MAX_BYTES {
            let end: Vec<u8> = scratch::read(&self.file, length - KEPT_BYTES, KEPT_BYTES)?;
            // The program writes wherever we seek to, so its start is left in place.
            self.file.seek(SeekFrom::Start(KEPT_BYTES))?;
            self.file.set_len(KEPT_BYTES)?;
            self.file.write_all(&end)?;
            self.lost += length - 2 * KEPT_BYTES;
        }
        Ok(())
    }

    /// Once the program has ended.
    pub fn first_and_last_lines(&self) -> io::Result<Vec<u8>> {
        let unread: u64 = scratch::length(&self.file)?.saturating_sub(2 * KEPT_BYTES);
        let start: Vec<u8> = scratch::read(&self.file, 0, KEPT_BYTES)?;
        let end: Vec<u8> = scratch::read(&self.file, KEPT_BYTES + unread, KEPT_BYTES)?;
        Ok(abridge(&start, self.lost + unread, &end, LAST_LINES))
    }
}
