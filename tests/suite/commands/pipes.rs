//! Output that nobody reads, output that cannot be written, and the limits of the machine.

use crate::support::Home;

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    let home = Home::without_tables();
    home.output("solve slide '1 2/0 3'");
    home.write("cache/puzzles/tile.table", "damaged");
    for (command, code) in [
        ("puzzles tables verify", 1),
        ("{ echo 1 1; yes 2 1; } | puzzles solve reverse", 2),
        ("puzzles check reverse '2 1' ''", 1),
        ("puzzles scramble slide --count 99999999999", 0),
        ("puzzles --help", 0),
    ] {
        // The reader has left before the program starts.
        let line = format!("set +o pipefail; exec 3> >(true); wait $!; {command} >&3");
        assert_eq!(home.shell(&line, "").code, code, "{command}");
    }
}

#[test]
fn output_that_cannot_be_written_is_an_error() {
    let home = Home::new();
    for command in [
        "check reverse '2 1' 2",
        "solve reverse 2 1",
        "scramble ring",
        "stats",
        "saves",
        "man",
        "tables",
        "completions bash",
        "--help",
    ] {
        home.run(&format!("{command} >/dev/full")).assert_refused(2, "No space left");
    }
    let ran = Home::without_tables()
        .shell("{ ulimit -f 0; puzzles solve slide '1 2/0 3'; } 2>&1 | cat", "");
    assert!(ran.code == 0 && ran.out.contains("cannot write") && ran.out.contains("optimal"));
}

/// In a mount namespace of its own, the program is shown made-up files for its control group.
#[test]
fn free_memory_is_that_of_our_own_control_group() {
    let home = Home::without_tables();
    home.write(
        "limited",
        r#"mount -t tmpfs made-up /sys/fs/cgroup || exit 99
        limit() {
            mkdir -p $1 && cd $1
            echo $2 | tee memory.max memory.limit_in_bytes
            echo 0 | tee memory.current memory.usage_in_bytes
            printf 'anon 0\ntotal_rss 0\n' >memory.stat
        }
        own=$({ grep :memory: /proc/self/cgroup || grep ^0:: /proc/self/cgroup; } | cut -d: -f3)
        for top in /sys/fs/cgroup{,/memory}; do
            mkdir -p $top$own
            for group in $(find $top -type d); do limit $group 999000000000000; done
            limit $top$own 100000000
        done
        exec puzzles tables build --large"#,
    );
    let ran = home.shell("unshare -rm true || exit 99; unshare -rm bash limited", "");
    // Not every machine lets a user have a namespace.
    if ran.code != 99 {
        ran.assert_refused(2, "not enough memory");
    }
}
