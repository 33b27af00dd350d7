//! Maps a stream on several threads, in constant memory, and keeps its order.

use std::io;
use std::iter::Fuse;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How far the threads may run ahead of one slow item.
const WINDOW: usize = 1024;

pub struct Batch<R> {
    /// One channel for each item that has been begun, in input order.
    begun: Receiver<oneshot::Receiver<R>>,
    /// The channel of the next result, once that has been waited for.
    oldest: Option<oneshot::Receiver<R>>,
}

pub enum Poll<R> {
    Ready(R),
    Working,
    AwaitingInput,
    Finished,
}

/// The items that no thread has begun.
struct Feed<I, R> {
    items: Fuse<I>,
    begun: SyncSender<oneshot::Receiver<R>>,
}

impl<I: Iterator, R> Feed<I, R> {
    /// The next item and the way for its result, unless the input or the batch has ended.
    fn begin(&mut self) -> Option<(I::Item, oneshot::Sender<R>)> {
        let item = self.items.next()?;
        let (sender, receiver) = oneshot::channel();
        self.begun.send(receiver).ok()?;
        Some((item, sender))
    }
}

impl<I, R> Drop for Feed<I, R> {
    /// A panic must not pass for the end of the input, so it leaves a result that never comes.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let (_, receiver) = oneshot::channel();
            let _nobody_may_be_listening = self.begun.send(receiver);
        }
    }
}

impl<R: Send + 'static> Batch<R> {
    /// The threads end with the input or with the batch. Nobody waits for them, because one may
    /// be stuck on input that never comes.
    pub fn start<T>(
        items: impl Iterator<Item = T> + Send + 'static,
        threads: usize,
        work: impl Fn(T) -> R + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (sender, begun) = mpsc::sync_channel(WINDOW);
        let feed = Arc::new(Mutex::new(Feed { items: items.fuse(), begun: sender }));
        let work = Arc::new(work);
        for _ in 0..threads {
            let feed = Arc::clone(&feed);
            let work = Arc::clone(&work);
            std::thread::Builder::new().spawn(move || {
                let begin = || feed.lock().expect("no reader panics").begin();
                while let Some((item, result)) = begin() {
                    let _nobody_may_be_listening = result.send(work(item));
                }
            })?;
        }
        Ok(Self { begun, oldest: None })
    }

    /// The next result in input order, if it comes within `timeout`.
    pub fn poll(&mut self, timeout: Duration) -> Poll<R> {
        let oldest = match self.oldest.take() {
            Some(oldest) => oldest,
            None => match self.begun.recv_timeout(timeout) {
                Ok(oldest) => oldest,
                Err(RecvTimeoutError::Timeout) => return Poll::AwaitingInput,
                Err(RecvTimeoutError::Disconnected) => return Poll::Finished,
            },
        };
        match oldest.recv_timeout(timeout) {
            Ok(result) => Poll::Ready(result),
            Err(oneshot::RecvTimeoutError::Timeout) => {
                self.oldest = Some(oldest);
                Poll::Working
            }
            Err(oneshot::RecvTimeoutError::Disconnected) => {
                panic!("a thread of the batch has panicked")
            }
        }
    }
}
