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
        if let Self::Of(thousandths) = self { Some(thousandths as f64 / 1000.0) } else { None }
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

pub fn mean(scores: &[Score], rounding: Rounding) -> Option<Score> {
    let count = Some(scores.len() as i128).filter(|&it| it > 0)?;
    let amount =
        |score: &Score| if let Score::Of(it) = *score { Some(i128::from(it)) } else { None };
    let half = if rounding == Rounding::Nearest { count / 2 } else { 0 };
    let sum: Option<i128> = scores.iter().map(amount).sum();
    Some(sum.map_or(Score::Dnf, |sum| Score::Of((sum + half).div_euclid(count) as i64)))
}

/// The average of each run of `count` scores, in order. That of one is the score itself.
pub fn rolling(scores: &[Score], count: usize, rounding: Rounding) -> impl Iterator<Item = Score> {
    let (mut sorted, trimmed) = (Vec::new(), if count > 2 { count.div_ceil(20) } else { 0 });
    scores.iter().enumerate().filter_map(move |(index, &score)| {
        if let Some(leaving) = index.checked_sub(count) {
            sorted.remove(sorted.partition_point(|&it| it < scores[leaving]));
        }
        sorted.insert(sorted.partition_point(|&it| it < score), score);
        (sorted.len() == count).then(|| mean(&sorted[trimmed..count - trimmed], rounding))?
    })
}

pub fn latest(scores: &[Score], count: usize, rounding: Rounding) -> Option<Score> {
    rolling(&scores[scores.len().saturating_sub(count)..], count, rounding).next()
}

pub fn best(scores: &[Score], count: usize, rounding: Rounding) -> Option<Score> {
    rolling(scores, count, rounding).min()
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
