//! A command for the shell, broken so that the terminal never wraps it inside a word.

/// The columns of a closing quote and a backslash.
const BREAK_COLUMNS: usize = 2;

/// `lead` and `command` on one line if they fit. Otherwise the command has lines of its own, which
/// still make one command when they are pasted.
pub fn with_lead(lead: &str, command: &str) -> String {
    let window = rustix::termios::tcgetwinsize(std::io::stdout());
    let columns = window.map_or(0, |window| usize::from(window.ws_col));
    if columns == 0 || lead.len() + command.len() < columns {
        format!("{lead} {command}")
    } else if command.len() <= columns {
        format!("{lead} \n{command}")
    } else {
        format!("{lead} \n{}", broken(command, columns))
    }
}

fn broken(command: &str, columns: usize) -> String {
    let mut text = String::new();
    let mut used = 0;
    let mut is_quoted = false;
    for word in command.split_inclusive([' ', '/']) {
        if used > 1 && used + word.len() + BREAK_COLUMNS > columns {
            // Within quotes a backslash would stand for itself.
            text.push_str(if is_quoted { "'\\\n'" } else { "\\\n" });
            used = usize::from(is_quoted);
        }
        text.push_str(word);
        used += word.len();
        is_quoted ^= word.matches('\'').count() % 2 == 1;
    }
    text
}
