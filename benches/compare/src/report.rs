//! The lines that the benchmark prints.

use crate::process::Cost;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn heading(title: &str) {
    println!("\n{title}");
}

pub fn cost(what: &str, Cost { seconds, megabytes, nodes, .. }: Cost) {
    let nodes = if nodes > 0 { format!("{nodes:>13} nodes") } else { String::new() };
    println!("  {what:<46}{seconds:>9.3} s{megabytes:>7.1} MB{nodes}");
}

pub fn figure(what: &str, value: f64, target: Target) {
    let (sign, limit, is_met) = match target {
        Target::AtLeast(limit) => (">=", limit, value >= limit),
        Target::AtMost(limit) => ("<=", limit, value <= limit),
    };
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("  * {what:<44}{value:>9.3}   target {sign} {limit}: {verdict}");
}
