//! Standard output, whose reader may leave at any time.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// A closed pipe is no error, so that it never changes how a command ends.
pub struct Output {
    writer: BufWriter<Stdout>,
    is_unread: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { writer: BufWriter::new(io::stdout()), is_unread: false }
    }

    /// Whether a write has found the pipe closed, so that endless output may end.
    pub fn is_unread(&self) -> bool {
        self.is_unread
    }

    /// Notices a closed pipe now, and not only at the end of a long search.
    pub fn look_for_reader(&mut self) {
        let mut watched = [PollFd::new(self.writer.get_ref(), PollFlags::empty())];
        let polled = poll(&mut watched, Some(&Timespec::default()));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::ERR) {
            self.is_unread = true;
        }
    }

    /// Turns the failure of a closed pipe into `if_unread`, and names the output in any other.
    fn excuse<T>(&mut self, result: io::Result<T>, if_unread: T) -> io::Result<T> {
        match result {
            Ok(value) => Ok(value),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                self.is_unread = true;
                Ok(if_unread)
            }
            Err(error) => {
                Err(io::Error::new(error.kind(), format!("cannot write the output: {error}")))
            }
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.writer.write(bytes);
        self.excuse(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.writer.flush();
        self.excuse(result, ())
    }
}
