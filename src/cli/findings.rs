//! What `analyse` prints for one solve.

use serde::Serialize;

use super::submissions::Verdict;
use crate::core::text::count;
use crate::engine::analysis::Analysis;
use crate::engine::{Fewest, MoveId, Session};

/// The analysis of a solve, with its moves as text.
#[derive(Serialize)]
pub struct Findings {
    moves: String,
    par: u32,
    proven: bool,
    lower_bound: u32,
    wasted: Vec<WastedStep>,
    /// The number of the move from which on all have been judged.
    judged_from: usize,
    method: Option<&'static str>,
    stages: Vec<MeasuredStage>,
    shortened: String,
    shortened_steps: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

#[derive(Serialize)]
struct WastedStep {
    /// The number of its first move.
    number: usize,
    #[serde(rename = "move")]
    made: String,
    lost: u32,
    better: String,
}

#[derive(Serialize)]
struct MeasuredStage {
    name: String,
    steps: u32,
    fewest: u32,
    /// Whether `fewest` is only a lower bound.
    at_least: bool,
    seconds: Option<f64>,
}

/// The fields of a solve that has no analysis, each of which is `null`.
#[derive(Default, Serialize)]
struct NoFindings {
    moves: (),
    par: (),
    proven: (),
    lower_bound: (),
    wasted: (),
    judged_from: (),
    method: (),
    stages: (),
    shortened: (),
    shortened_steps: (),
}

#[derive(Serialize)]
struct Report<'a, F> {
    #[serde(flatten)]
    verdict: &'a Verdict,
    #[serde(flatten)]
    findings: F,
}

/// One line of JSON.
pub fn json(verdict: &Verdict, findings: Option<&Findings>) -> String {
    let line = match findings {
        Some(findings) => serde_json::to_string(&Report { verdict, findings }),
        None => serde_json::to_string(&Report { verdict, findings: NoFindings::default() }),
    };
    line.expect("a report is plain data")
}

/// Some paragraphs, without their last line end.
pub fn in_words(verdict: &Verdict, findings: Option<&Findings>) -> String {
    let mut lines = Vec::from_iter(verdict.board.clone());
    lines.push(verdict.in_words());
    if let Some(findings) = findings {
        lines.push(findings.par_in_words());
        for paragraph in [findings.waste_in_words(), findings.stages_in_words()] {
            if !paragraph.is_empty() {
                lines.push(String::new());
                lines.extend(paragraph);
            }
        }
        let heading = if verdict.solved { "Shortened to" } else { "A solution in" };
        let steps = count(findings.shortened_steps, "step");
        lines.push(format!("\n{heading} {steps}: {}", findings.shortened));
    }
    lines.join("\n")
}

impl Findings {
    pub fn of(session: &Session, analysis: Analysis) -> Self {
        let rules = session.rules();
        let moves: Vec<MoveId> = session.moves().iter().map(|played| played.mv).collect();
        let mut wasted = Vec::new();
        for waste in analysis.wasted {
            wasted.push(WastedStep {
                number: waste.moves.start + 1,
                made: rules.write_moves(&moves[waste.moves]),
                lost: waste.lost,
                better: rules.write_moves(&waste.better),
            });
        }
        let mut stages = Vec::new();
        for split in analysis.stages {
            stages.push(MeasuredStage {
                name: split.name,
                steps: split.steps,
                fewest: split.fewest.steps(),
                at_least: matches!(split.fewest, Fewest::AtLeast(_)),
                seconds: split.timing.map(|timing| timing.time.as_millis() as f64 / 1000.0),
            });
        }
        Self {
            moves: rules.write_moves(&moves),
            par: analysis.par.length,
            proven: analysis.par.proven,
            lower_bound: analysis.lower_bound,
            wasted,
            judged_from: analysis.judged_from + 1,
            method: analysis.method,
            stages,
            shortened: rules.write_moves(&analysis.shortened),
            shortened_steps: rules.steps(analysis.shortened),
            link: None,
        }
    }

    fn par_in_words(&self) -> String {
        if self.proven {
            format!("par {}", self.par)
        } else {
            format!("par is not proven: at least {}, and at most {}", self.lower_bound, self.par)
        }
    }

    fn waste_in_words(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.judged_from > 1 {
            lines.push(format!("Nothing is proven of the moves before move {}.", self.judged_from));
        }
        for WastedStep { number, made, lost, better } in &self.wasted {
            let lost = count(lost, "step");
            lines.push(match better.as_str() {
                "" => format!("Move {number}, {made}, lost {lost}: the board was solved."),
                _ => format!("Move {number}, {made}, lost {lost}: {better} was better."),
            });
        }
        lines
    }

    fn stages_in_words(&self) -> Vec<String> {
        let Some(longest_name) = self.stages.iter().map(|stage| stage.name.len()).max() else {
            return Vec::new();
        };
        let heading = match self.method {
            Some(method) => format!("Stage, by {method}"),
            None => "Stage".to_owned(),
        };
        let width = longest_name.max(heading.len());
        let has_times = self.stages.iter().any(|stage| stage.seconds.is_some());
        let seconds = if has_times { "  Seconds" } else { "" };
        let mut lines = vec![format!("{heading:width$}  Steps  Fewest{seconds}")];
        for MeasuredStage { name, steps, fewest, at_least, seconds } in &self.stages {
            let fewest = if *at_least { Fewest::AtLeast(*fewest) } else { Fewest::Found(*fewest) };
            let seconds = seconds.map(|seconds| format!("{seconds:9.3}")).unwrap_or_default();
            lines.push(format!("{name:width$}{steps:7}{fewest:>8}{seconds}"));
        }
        lines
    }
}
