use super::source::Source;
use super::tokens::Tokens;
use std::io::StdinLock;
use std::sync::{Mutex, MutexGuard};

/// Every `input!` without a source of its own goes on in the same line.
pub struct StdinSource(MutexGuard<'static, Tokens>);

impl StdinSource {
    pub fn lock() -> Self {
        static TOKENS: Mutex<Tokens> = Mutex::new(Tokens::new());
        StdinSource(TOKENS.lock().unwrap())
    }
}

impl Source<StdinLock<'static>> for StdinSource {
    fn next_token(&mut self) -> Option<&str> {
        self.is_empty();
        self.0.take_token()
    }
    fn is_empty(&mut self) -> bool {
        !self.0.seek(|line| std::io::stdin().read_line(line))
    }
}
