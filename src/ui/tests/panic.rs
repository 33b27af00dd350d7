//! A panic while the terminal is taken.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::ui::{Options, Route, run};

#[test]
#[ignore = "is run in a terminal by the next test"]
fn panic_on_screen() {
    if std::env::var_os("PANIC_ON_SCREEN").is_some() {
        let _ = run(Route::Screen(Box::new(|_| panic!("on purpose"))), Options::default());
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_then_shows_its_message() {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["panic_on_screen", "--ignored", "--nocapture"]);
    command.env_clear();
    command.cwd("/");
    command.env("HOME", "/nonexistent");
    command.env("TERM", "xterm");
    command.env("PANIC_ON_SCREEN", "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = Vec::new();
    let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());

    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert!(pair.master.get_termios().unwrap().local_flags.bits() & libc::ICANON != 0);
}
