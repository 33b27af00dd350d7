//! The lessons and the ladder.

mod course;
mod ladder;
mod lesson;
mod lessons;

pub use course::Course;
pub use ladder::LADDER;
pub use lesson::LessonPage;
pub use lessons::LESSONS;
