//! The fewest moves for a stage, as the review gives them.

use crate::support::Home;
use crate::support::keys::for_moves;

#[test]
fn the_fewest_moves_for_a_stage_may_move_a_finished_card() {
    let home = Home::new();
    let mut term = home.play("slide --board '1 3 2/6 0 5/4 7 8'");
    term.send(for_moves("slide", "DLURRDLLURDRUULL", &mut 0)).expect("Play again?");
    term.send("ve").expect("By stage").expect("Cards 2 and 3");
    let row = term.rows().into_iter().rfind(|row| row.contains("Cards 2 and 3")).unwrap();
    assert!(row.contains("    13     13 "), "{row}");
}
