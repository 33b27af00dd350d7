//! What the help of every command has in common.

/// The end of a command's help: pairs of a command line and what it does.
pub fn examples(examples: &[(&str, &str)]) -> String {
    let lines = examples.iter().map(|(command, effect)| format!("\n  {command}\n      {effect}"));
    lines.fold("Examples:".to_owned(), |text, line| text + &line)
}
