//! The nodes that each search spends on fixed boards. The counts are no promise: they show any
//! change in a search, and are updated when one improves.

use crate::support::Home;

#[test]
fn each_search_spends_the_nodes_that_it_did() {
    let home = Home::new();
    let searches = [
        ("slide", "--size 3x3 --count 20", 447),
        ("slide", "--size 4x3 --count 20", 28_615),
        ("slide", "--size 4x4 --count 10", 716_881),
        ("slide", "--size 5x4 --count 3 --par 36", 10_359),
        ("slide", "--size 6x6 --count 3 --par 30", 52_814),
        ("slide --metric multi", "--size 4x3 --count 10", 40_556),
        ("slide --metric multi", "--size 6x6 --count 3 --par 7", 2_725),
        ("rotate", "--count 5", 2_543_501),
        ("rotate --both-ways", "--size 4x3 --count 10", 22_769),
        ("reverse", "--size 30 --count 20", 181_473),
        ("reverse", "--size 50 --count 3", 98_552),
        ("reverse --burnt", "--size 15 --count 10", 99_930),
        ("ring", "--count 5", 30),
        ("tile", "--count 5", 156),
        ("disc", "--count 5", 101),
    ];
    let spent = searches.map(|(game, boards, _)| {
        let dealt = home.output(&format!("scramble {game} {boards} --seed 1"));
        let ran = home.feed(&format!("solve {game} --json --jobs 1 --time-limit 600"), dealt);
        let nodes = ran.json_lines().into_iter().map(|answer| answer["nodes"].as_u64().unwrap());
        (game, boards, nodes.sum())
    });
    assert_eq!(spent, searches);
}
