//! Runs every `puzzles` command that the README, the docs and `--help` show.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Home, NEARLY_ORDERED, keys};

/// With two finished games, so that there is something to replay.
fn lived_in_home() -> Home {
    let home = Home::without_tables();
    for _ in 0..2 {
        home.play(&format!("slide --board '{NEARLY_ORDERED}'")).send("hh").expect("Play again?");
    }
    home
}

/// Returns the output, unless the command opens a screen.
fn run(home: &Home, line: &str) -> Option<String> {
    let ran = home.shell(line, "");
    if ran.err.contains("need a terminal") {
        let mut term = home.in_terminal(line);
        term.expect("Esc").send(keys::F1).send("q").expect_clean_exit();
        return None;
    }
    assert_eq!(ran.code, 0, "{line}: {}", ran.err);
    Some(ran.out)
}

/// Each page of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = vec![root.join("README.md"), root.join("CHANGELOG.md")];
    paths.extend(fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The code blocks of this language in all pages.
fn blocks(language: &str) -> Vec<String> {
    let mut blocks = Vec::new();
    for (_, page) in pages() {
        for fenced in page.split("```").skip(1).step_by(2) {
            if let Some(block) = fenced.strip_prefix(&format!("{language}\n")) {
                blocks.push(block.to_owned());
            }
        }
    }
    blocks
}

#[test]
fn the_commands_in_the_docs_and_the_help_work() {
    let home = lived_in_home();
    let mut lines: Vec<String> = blocks("sh").concat().lines().map(str::to_owned).collect();
    let commands = "slide,rotate,reverse,beads,solve,scramble,check,analyse,draw,explain,learn,train,ladder,saves,stats,replay,completions,man,\
                    tables,tables list,tables build,tables verify,tables remove,";
    for command in commands.split(',') {
        let help = home.output(&format!("{command} --help"));
        let (_, examples) =
            help.split_once("Examples:").unwrap_or_else(|| panic!("{command} has none"));
        lines.extend(examples.lines().map(|line| line.trim().to_owned()));
    }
    lines.retain(|line| line.starts_with("puzzles"));
    // The large tables are then built once, and removed after all else.
    lines.sort_by_key(|line| (line.contains("remove"), line.contains("--large"), line.clone()));
    assert!(lines.len() > 30);
    for line in &lines {
        run(&home, line);
    }
}

#[test]
fn the_docs_show_what_the_commands_print() {
    let home = Home::new();
    let transcripts = format!("\n{}", blocks("console").concat());
    assert!(transcripts.matches("\n$ ").count() > 5);
    for exchange in transcripts.split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap();
        let printed = run(&home, line).unwrap();
        assert!(printed.split_whitespace().eq(shown.split_whitespace()), "{line} prints {printed}");
    }
}

#[test]
fn the_settings_in_the_docs_are_accepted() {
    let examples = blocks("toml");
    assert!(!examples.is_empty());
    for settings in examples {
        Home::new().with_settings(&settings).play("slide").expect_steps(0);
    }
}

/// The name by which a link leads to each heading of a page.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    for line in page.lines().filter(|line| line.starts_with('#')) {
        let mut heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.retain(|symbol| symbol.is_alphanumeric() || symbol == '-');
        anchors.push(heading);
    }
    anchors
}

#[test]
fn no_link_in_the_docs_is_dead() {
    let mut links = 0;
    for (path, page) in pages() {
        for rest in page.split("](").skip(1).filter(|rest| !rest.starts_with("https:")) {
            let (link, _) = rest.split_once(')').unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{link} in {}", path.display());
            if !anchor.is_empty() {
                let headings = anchors(&fs::read_to_string(target).unwrap());
                assert!(headings.iter().any(|name| name == anchor), "{link} in {}", path.display());
            }
            links += 1;
        }
    }
    assert!(links > 50);
}
