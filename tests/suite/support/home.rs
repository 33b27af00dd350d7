//! A player's folders, fresh for each test.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::Term;

const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzles");
pub const SETTINGS: &str = "config/puzzles/config.toml";
pub const BOARD_AS_TEXT: &str = "board_text = true\n";

pub struct Home {
    folder: TempDir,
    pub environment: Vec<(&'static str, String)>,
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    /// With the tables that all tests share.
    pub fn new() -> Self {
        static BUILD: Once = Once::new();
        let shared = format!("{}/cache", env!("CARGO_TARGET_TMPDIR"));
        let home = Self::without_tables().with("XDG_CACHE_HOME", &shared);
        BUILD.call_once(|| drop(home.output("tables build")));
        home
    }

    pub fn without_tables() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let inside = |name: &str| folder.path().join(name).display().to_string();
        let program_folder = Path::new(PROGRAM).parent().unwrap().display();
        let environment = vec![
            ("HOME", inside("")),
            ("XDG_CACHE_HOME", inside("cache")),
            ("XDG_CONFIG_HOME", inside("config")),
            ("XDG_DATA_HOME", inside("data")),
            ("PATH", format!("{program_folder}:{}", std::env::var("PATH").unwrap())),
            ("TERM", "xterm-256color".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TZ", "UTC".into()),
        ];
        Self { folder, environment }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.environment.push((name, value.to_owned()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn with_settings(self, text: &str) -> Self {
        self.write(SETTINGS, text);
        self
    }

    pub fn files_in(&self, name: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.sort();
        files
    }

    /// `line` is a shell's command line.
    pub fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new("bash");
        command.args(["-o", "pipefail", "-c", line]).current_dir(self.path(""));
        command.env_clear().envs(self.environment.iter().cloned());
        command
    }

    pub fn shell(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{line}: {err}");
        Ran { code: output.status.code().unwrap_or(-1), out, err }
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        self.shell(&format!("exec puzzles {arguments}"), input)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    /// Of a command that must succeed, without the last line end.
    pub fn output(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
        ran.out.trim_end_matches('\n').to_owned()
    }

    /// The length and the moves of a proven shortest solution.
    pub fn solve(&self, game: &str, board: &str) -> (i64, String) {
        let line = self.output(&format!("solve {game} '{board}'"));
        let (length, moves) = line.split_once("\toptimal\t").unwrap();
        (length.parse().unwrap(), moves.to_owned())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The unfinished games, the latest first.
    pub fn saves(&self) -> Vec<Value> {
        self.run("saves --json").json_lines()
    }

    pub fn stats(&self) -> Value {
        serde_json::from_str(&self.output("stats --json")).unwrap()
    }

    /// Starts the program in a terminal, and waits until it has drawn a whole screen. Unless the
    /// test has settings of its own, the header shows the board as text.
    pub fn play(&self, arguments: &str) -> Term {
        if !self.path(SETTINGS).exists() {
            self.write(SETTINGS, BOARD_AS_TEXT);
        }
        self.play_as_installed(arguments)
    }

    pub fn play_as_installed(&self, arguments: &str) -> Term {
        let mut term = self.in_terminal(&format!("exec puzzles {arguments}"));
        term.expect("Esc");
        term
    }

    pub fn in_terminal(&self, line: &str) -> Term {
        Term::start(line, &self.environment, &self.path(""))
    }
}

impl Ran {
    /// Of each line that `solve` printed: its length, or else its status.
    pub fn results(&self) -> Vec<&str> {
        self.out
            .lines()
            .map(|line| line.trim_start_matches("-\t").split('\t').next().unwrap())
            .collect()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, code: i32, cause: &str) {
        assert!(self.err.contains(cause), "expected {cause:?} in {:?}", self.err);
        assert_eq!(self.code, code, "{}", self.err);
    }
}
