//! Averages as speedcubers count them: of so many solves in a row, without the best and the worst
//! twentieth, rounded up. A solve that was not finished is the worst.

use serde::{Serialize, Serializer};

/// A time in milliseconds, or an amount in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Of(i64),
    /// Did not finish.
    Dnf,
}

impl Score {
    pub fn value(self) -> Option<f64> {
        match self {
            Self::Of(thousandths) => Some(thousandths as f64 / 1000.0),
            Self::Dnf => None,
        }
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    /// As for every time.
    Down,
    Nearest,
}

/// The mean of all the scores. One that was not finished makes it a DNF.
pub fn mean(scores: &[Score], rounding: Rounding) -> Option<Score> {
    if scores.is_empty() {
        return None;
    }
    let count = scores.len() as i128;
    let mut sum = if rounding == Rounding::Nearest { count / 2 } else { 0 };
    for &score in scores {
        match score {
            Score::Of(amount) => sum += i128::from(amount),
            Score::Dnf => return Some(Score::Dnf),
        }
    }
    Some(Score::Of(sum.div_euclid(count) as i64))
}

/// The average of each run of `count` scores, in order. That of one is the score itself.
fn rolling(scores: &[Score], count: usize, rounding: Rounding) -> Vec<Score> {
    let trimmed = if count > 2 { count.div_ceil(20) } else { 0 };
    let mut averages = Vec::new();
    // The present run is kept sorted, so that its best and worst are at its ends.
    let mut run: Vec<Score> = Vec::new();
    for (index, &score) in scores.iter().enumerate() {
        if index >= count {
            let leaving = scores[index - count];
            run.remove(run.partition_point(|&other| other < leaving));
        }
        run.insert(run.partition_point(|&other| other < score), score);
        if run.len() == count {
            averages.extend(mean(&run[trimmed..count - trimmed], rounding));
        }
    }
    averages
}

/// The average of the last `count` scores, if there are so many.
pub fn latest(scores: &[Score], count: usize, rounding: Rounding) -> Option<Score> {
    let last_run = &scores[scores.len().saturating_sub(count)..];
    rolling(last_run, count, rounding).pop()
}

/// The best average of `count` scores in a row, if there are so many.
pub fn best(scores: &[Score], count: usize, rounding: Rounding) -> Option<Score> {
    rolling(scores, count, rounding).into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_of_100_bears_five_that_were_not_finished_but_not_six() {
        let mut scores: Vec<Score> = (1..=95).map(Score::Of).chain([Score::Dnf; 5]).collect();
        // The mean of 6 to 95 is 50.5.
        assert_eq!(latest(&scores, 100, Rounding::Down), Some(Score::Of(50)));
        scores.push(Score::Dnf);
        assert_eq!(latest(&scores, 100, Rounding::Down), Some(Score::Dnf));
        assert_eq!(best(&scores, 100, Rounding::Nearest), Some(Score::Of(51)));
    }
}
