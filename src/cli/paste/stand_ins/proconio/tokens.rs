/// The latest line of the input, handed out a token at a time.
pub struct Tokens {
    line: String,
    used_bytes: usize,
}

impl Tokens {
    pub const fn new() -> Self {
        Tokens {
            line: String::new(),
            used_bytes: 0,
        }
    }

    /// Moves on to the next token, if there is one.
    pub fn seek(
        &mut self,
        mut read_line: impl FnMut(&mut String) -> std::io::Result<usize>,
    ) -> bool {
        loop {
            let rest: &str = self.line[self.used_bytes..].trim_start();
            self.used_bytes = self.line.len() - rest.len();
            if !rest.is_empty() {
                return true;
            }
            self.line.clear();
            self.used_bytes = 0;
            if read_line(&mut self.line).expect("cannot read the input") == 0 {
                return false;
            }
        }
    }

    pub fn take_token(&mut self) -> Option<&str> {
        let token: &str = self.line[self.used_bytes..].split_whitespace().next()?;
        self.used_bytes += token.len();
        Some(token)
    }
}
