//! Reading a file or standard input, never past a limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use jiulianhuan_app::{Complaint, Messages, say};

use crate::failure::{self, Failure, Outcome};

pub struct InputFile<'a> {
    /// `None` for standard input.
    path: Option<&'a Path>,
    messages: &'a Messages,
}

impl<'a> InputFile<'a> {
    pub fn new(path: Option<&'a Path>, messages: &'a Messages) -> Self {
        Self { path: path.filter(|path| *path != Path::new("-")), messages }
    }

    pub fn name(&self) -> String {
        match self.path {
            Some(path) => path.display().to_string(),
            None => say!(self.messages, "standard-input"),
        }
    }

    pub fn is_keyboard(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// Reads to the end. `vet` sees the bytes so far from time to time and may refuse them,
    /// so that endless bad input is not read to the limit.
    pub fn read(&self, limit_mib: usize, vet: impl Fn(&[u8]) -> Outcome) -> Outcome<Vec<u8>> {
        let limit = limit_mib << 20;
        let mut reader: Box<dyn Read> = match self.path {
            None => Box::new(io::stdin().lock()),
            Some(path) => {
                let file = File::open(path).map_err(|error| self.failed(&error))?;
                if file.metadata().is_ok_and(|about| about.len() > limit as u64) {
                    return Err(self.too_long(limit_mib));
                }
                Box::new(file)
            }
        };
        let (mut bytes, mut vetted) = (Vec::new(), 0);
        let mut chunk = vec![0; 64 << 10];
        loop {
            match reader.read(&mut chunk) {
                Ok(0) => return Ok(bytes),
                Ok(count) if bytes.len() + count > limit => return Err(self.too_long(limit_mib)),
                Ok(count) => bytes.extend_from_slice(&chunk[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.failed(&error)),
            }
            // Waiting for the length to double keeps the whole linear.
            if bytes.len() < 4096 || bytes.len() >= 2 * vetted {
                vet(&bytes)?;
                vetted = bytes.len();
            }
        }
    }

    fn failed(&self, error: &io::Error) -> Failure {
        let reason = failure::reason(error, self.messages);
        let cause = say!(self.messages, "read-failed", name = self.name(), reason = reason);
        Complaint::new(cause).fix(say!(self.messages, "read-failed-fix")).into()
    }

    fn too_long(&self, limit_mib: usize) -> Failure {
        let cause = say!(self.messages, "read-too-long", name = self.name(), limit = limit_mib);
        Complaint::new(cause).fix(say!(self.messages, "read-too-long-fix")).into()
    }
}
