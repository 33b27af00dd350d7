//! `puzzles man` and `puzzles completions`, both made from the definitions behind `--help`.

use std::io::Write;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};

use super::args::Cli;
use super::outcome::Outcome;
use super::output::Output;

const SECTION_OF_GAMES: &str = "6";
const FILES: [(&str, &str); 3] = [
    ("$XDG_CONFIG_HOME/puzzles/config.toml", "Settings: the looks and the keys."),
    ("$XDG_DATA_HOME/puzzles", "Unfinished games, the record of finished ones, and progress."),
    ("$XDG_CACHE_HOME/puzzles", "The solvers' tables, which are safe to delete."),
];

pub fn completions(shell: Shell, out: &mut Output) -> anyhow::Result<Outcome> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "puzzles", &mut script);
    out.write_all(&script)?;
    Ok(Outcome::Success)
}

/// One page for all commands, where the generator by itself would refer to a page for each.
pub fn man_page(out: &mut Output) -> anyhow::Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone()).section(SECTION_OF_GAMES);
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;

    let mut page = Roff::new();
    page.control("SH", ["COMMANDS"]);
    describe_subcommands(&mut page, &mut command);
    page.control("SH", ["FILES"]);
    for (path, purpose) in FILES {
        page.control("TP", []).text([italic(path)]).text([roman(purpose)]);
    }
    page.to_writer(out)?;
    Ok(Outcome::Success)
}

fn describe_subcommands(page: &mut Roff, parent: &mut Command) {
    for command in parent.get_subcommands_mut() {
        if command.is_hide_set() || command.get_name() == "help" {
            continue;
        }
        page.control("SS", [command.get_bin_name().unwrap_or_default()]).control("nf", []);
        for line in command.clone().term_width(70).render_long_help().to_string().lines() {
            let is_heading = line.ends_with(':') && !line.starts_with(' ');
            page.text([if is_heading { bold(line) } else { roman(line) }]);
        }
        page.control("fi", []);
        describe_subcommands(page, command);
    }
}
