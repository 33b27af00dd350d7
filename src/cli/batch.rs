//! Maps a stream on several threads, in constant memory, and keeps its order.
//!
//! One thread reads, the workers take an item each, and the caller collects the results.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How far the threads may run ahead of one slow item.
const WINDOW: usize = 1024;
/// So many items in a row, with no wait between them, make a flood.
const FLOOD: usize = 3;
/// How long a block of a flood gathers. No item is held up for longer at one handover.
const GATHERING: Duration = Duration::from_micros(500);

pub struct Batch<R> {
    /// One channel for each item that has been read, in input order.
    read: Receiver<oneshot::Receiver<R>>,
    /// The channel of the next result, once that has been waited for.
    oldest: Option<oneshot::Receiver<R>>,
    pace: Pace,
}

pub enum Poll<R> {
    Ready(R),
    Working,
    AwaitingInput,
    Finished,
}

/// An item, and the way for its result.
struct Task<T, R> {
    item: T,
    result: oneshot::Sender<R>,
}

/// Turns a flood of items into blocks, for the thread that receives them.
///
/// Waking a thread costs more than solving a small board. So one that has caught up with a flood
/// sleeps while a block gathers, and is not woken for each item. Items that come one at a time
/// still wake it at once.
#[derive(Default)]
struct Pace {
    /// The items since the thread last had to wait.
    in_a_row: usize,
}

impl Pace {
    fn count_item(&mut self) {
        self.in_a_row += 1;
    }

    /// Call this when no item is ready, before waiting for one.
    fn let_block_gather(&mut self) {
        if self.in_a_row >= FLOOD {
            thread::sleep(GATHERING);
        }
        self.in_a_row = 0;
    }
}

/// The reader's end of a batch.
struct Feed<T, R> {
    tasks: mpsc::Sender<Task<T, R>>,
    /// Its bound is what holds the reader back.
    read: SyncSender<oneshot::Receiver<R>>,
}

impl<T, R> Feed<T, R> {
    /// Passes the items on, until they or the batch end.
    fn pass_on(self, items: impl Iterator<Item = T>) {
        for item in items {
            let (result, receiver) = oneshot::channel();
            if self.read.send(receiver).is_err() || self.tasks.send(Task { item, result }).is_err()
            {
                return;
            }
        }
    }
}

impl<T, R> Drop for Feed<T, R> {
    /// A panic must not pass for the end of the input, so it leaves a result that never comes.
    fn drop(&mut self) {
        if thread::panicking() {
            let (_, receiver) = oneshot::channel();
            let _nobody_may_be_listening = self.read.send(receiver);
        }
    }
}

/// The tasks that no worker has begun.
struct Backlog<T, R> {
    tasks: Receiver<Task<T, R>>,
    pace: Pace,
}

impl<T, R> Backlog<T, R> {
    /// Waits for the next task, unless the input has ended.
    fn take(&mut self) -> Option<Task<T, R>> {
        let task = match self.tasks.try_recv() {
            Ok(task) => task,
            Err(_) => {
                self.pace.let_block_gather();
                self.tasks.recv().ok()?
            }
        };
        self.pace.count_item();
        Some(task)
    }
}

impl<R: Send + 'static> Batch<R> {
    /// Items are read well before `work` is given them. The threads end with the input or with the
    /// batch. Nobody waits for them, because one may be stuck on input that never comes.
    pub fn start<T: Send + 'static>(
        items: impl Iterator<Item = T> + Send + 'static,
        workers: usize,
        work: impl Fn(T) -> R + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (read_sender, read) = mpsc::sync_channel(WINDOW);
        let (task_sender, tasks) = mpsc::channel();
        let feed = Feed { tasks: task_sender, read: read_sender };
        thread::Builder::new().spawn(move || feed.pass_on(items))?;

        let backlog = Arc::new(Mutex::new(Backlog { tasks, pace: Pace::default() }));
        let work = Arc::new(work);
        for _ in 0..workers {
            let backlog = Arc::clone(&backlog);
            let work = Arc::clone(&work);
            thread::Builder::new().spawn(move || {
                let take = || backlog.lock().expect("taking a task never panics").take();
                while let Some(Task { item, result }) = take() {
                    let _nobody_may_be_listening = result.send(work(item));
                }
            })?;
        }
        Ok(Self { read, oldest: None, pace: Pace::default() })
    }

    /// The next result in input order, if it is there already.
    pub fn poll(&mut self) -> Poll<R> {
        self.receive(Duration::ZERO)
    }

    /// Waits up to `timeout` for a result that [`Self::poll`] has not found.
    pub fn wait(&mut self, timeout: Duration) -> Poll<R> {
        self.pace.let_block_gather();
        self.receive(timeout)
    }

    fn receive(&mut self, timeout: Duration) -> Poll<R> {
        let oldest = match self.oldest.take() {
            Some(oldest) => oldest,
            None => match self.read.recv_timeout(timeout) {
                Ok(oldest) => oldest,
                Err(RecvTimeoutError::Timeout) => return Poll::AwaitingInput,
                Err(RecvTimeoutError::Disconnected) => return Poll::Finished,
            },
        };
        match oldest.recv_timeout(timeout) {
            Ok(result) => {
                self.pace.count_item();
                Poll::Ready(result)
            }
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
