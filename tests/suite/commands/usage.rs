//! Wrong command lines, and the help for getting them right.

use crate::support::Home;

#[test]
fn a_wrong_option_is_refused_with_its_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("slide --size 21x4", "from 2x2 to 20x20"),
        ("slide --size big", "not a size"),
        ("slide --speed 0", "moves a second"),
        ("slide --speed nan", "moves a second"),
        ("slide --par 99", "par goes from 1 to"),
        ("slide --seed 1 --daily", "cannot be used with"),
        ("slide --board '1 1/2 0'", "more than once"),
        ("rotate --size 3x2", "at least 8 cells"),
        ("tile --size 3x3", "always 4x4"),
        ("reverse --size 41", "3 to 40"),
        ("reverse --board '2 1'", "3 to 40"),
        ("beads ring --size 7x2", "2 to 6 colours"),
        ("beads --board RGRG", "need a game"),
        ("solve chess", "possible values"),
        ("solve slide --jobs 0", "from 1 to"),
        ("solve slide --time-limit=-1", "seconds"),
        ("solve rotate --goal hole-first", "--goal is for slide"),
        ("check slide 123/456/780 Q", "U, D, L or R"),
        ("replay", "no finished game"),
    ] {
        home.run(arguments).assert_refused(2, cause);
    }
}

#[test]
fn an_unsolvable_board_is_refused_before_the_game_opens() {
    Home::new().run("slide --board 123456789ABCDFE0").assert_refused(1, "parity");
}

#[test]
fn a_file_or_a_board_may_start_with_a_minus() {
    let home = Home::new();
    for name in ["-x.txt", "-a rather long name.txt"] {
        home.write(name, "2 1");
        assert_eq!(
            home.output(&format!("solve reverse --file '{name}' --jobs 1")),
            "1\toptimal\t2"
        );
    }
    assert_eq!(home.output("check reverse '-1 -2' 2 --size 2"), "solved in 1 step");
}

#[test]
fn an_argument_that_is_quoted_in_an_error_cannot_steer_the_terminal() {
    let home = Home::new().with("CLICOLOR_FORCE", "1");
    for arguments in ["solve slide --metric CODE", "solve slide --jobs CODE", "CODE", "man --CODE"]
    {
        let ran = home.run(&arguments.replace("CODE", r"$'\e[2J\a'"));
        ran.assert_refused(2, "[2J");
        assert!(!ran.err.contains("\x1b[2J") && !ran.err.contains('\x07'), "{:?}", ran.err);
    }
}

#[test]
fn the_manual_and_the_completions_name_every_command() {
    let home = Home::new();
    for command in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = home.output(command);
        for word in ["slide", "rotate", "reverse", "beads", "scramble", "replay", "verify", "daily"]
        {
            assert!(text.contains(word), "{word}");
        }
    }
    assert_eq!(home.shell("puzzles completions bash | bash -n", "").code, 0);
}
