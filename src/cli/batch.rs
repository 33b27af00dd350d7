//! Maps a stream on several threads, in constant memory, and keeps its order.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How far the threads may run ahead of one slow item.
const WINDOW: usize = 1024;

pub struct Batch<R> {
    /// One channel for each item that has been begun, in input order.
    begun: Receiver<oneshot::Receiver<R>>,
    oldest: Option<oneshot::Receiver<R>>,
}

pub enum Poll<R> {
    Ready(R),
    Working,
    AwaitingInput,
    Finished,
}

impl<R: Send + 'static> Batch<R> {
    /// The threads end with the input or with the batch. Nobody waits for them, because one may
    /// be stuck on input that never comes.
    pub fn start<T>(
        items: impl Iterator<Item = T> + Send + 'static,
        threads: usize,
        work: impl Fn(T) -> R + Send + Sync + 'static,
    ) -> std::io::Result<Self> {
        let (queue, begun) = mpsc::sync_channel(WINDOW);
        let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            std::thread::Builder::new().spawn(move || {
                let (source, work) = &*shared;
                let next = || {
                    let (items, queue) = &mut *source.lock().ok()?;
                    let (item, (reply, result)) = (items.next()?, oneshot::channel());
                    queue.send(result).ok().map(|()| (item, reply))
                };
                while let Some((item, reply)) = next() {
                    let _nobody_may_be_listening = reply.send(work(item));
                }
            })?;
        }
        Ok(Self { begun, oldest: None })
    }

    /// The next result in input order, if it comes within `patience`.
    pub fn poll(&mut self, patience: Duration) -> Poll<R> {
        let oldest = match self.oldest.take().map_or_else(|| self.begun.recv_timeout(patience), Ok)
        {
            Ok(oldest) => oldest,
            Err(RecvTimeoutError::Timeout) => return Poll::AwaitingInput,
            Err(RecvTimeoutError::Disconnected) => return Poll::Finished,
        };
        match oldest.recv_timeout(patience) {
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
