//! The lessons, the ladder and the trainer.

mod course;
mod ladder;
mod lesson;
mod lessons;
mod training;

pub use course::Course;
pub use ladder::LADDER;
pub use lesson::LessonPage;
pub use lessons::LESSONS;
pub use training::TrainingMenu;
