//! What the help of every command has in common.

/// The end of a command's help: pairs of a command line and what it does.
pub fn examples(examples: &[(&str, &str)]) -> String {
    let mut text = "Examples:".to_owned();
    for (command, effect) in examples {
        text.push_str(&format!("\n  {command}\n      {effect}"));
    }
    text
}
