//! What the boxes of text over a game say.

use crate::coach::play::Panel;
use crate::coach::wording;
use crate::core::text::join;
use crate::engine::{Session, command_for};
use crate::store::Settings;
use crate::ui::input::{Bindings, Group};
use crate::ui::widgets::{Block, KeyGroup, TextBox, TextPage};

const COUNTERS: &str =
    "STEPS counts your moves, and PAR is the fewest in which this board can be done.";
const TASKS: &str = "In the trainer every shortest way is right. A move that loses the par is not \
    made, and the task is then missed, as it is by a hint or by going on to the next.";

/// The rules, or in a lesson its text, with one key for each command. The second keys have a page
/// of their own.
pub fn how_to_play(panel: Panel, keys: &Bindings, settings: &Settings) -> TextBox {
    let rules = panel.rules();
    let mut heading = format!("How to play {}", rules.game().title());
    let mut paragraphs: Vec<String> =
        rules.info().rules.iter().map(|&text| text.to_owned()).collect();
    if let Some(lesson) = panel.lesson() {
        heading = format!("Lesson: {}", lesson.text.name);
        paragraphs = lesson.paragraphs(settings);
        paragraphs.push(wording::FRAMES.to_owned());
    }
    paragraphs.push(COUNTERS.to_owned());
    if panel.round_rules().task().is_some() {
        paragraphs.insert(0, TASKS.to_owned());
    }
    let mut blocks: Vec<Block> = paragraphs.into_iter().map(Block::Paragraph).collect();
    blocks.push(Block::Keys(first_keys(panel, keys)));
    TextBox::new(vec![
        TextPage { heading, name: "rules", blocks },
        TextPage { heading: "Second keys".into(), name: "second keys", blocks: second_keys(keys) },
    ])
}

/// The rules speak of the keys for moving.
fn first_keys(panel: Panel, keys: &Bindings) -> Vec<KeyGroup> {
    let mut groups = Vec::new();
    let of_mode = panel.round_rules().is_for_fewest().then_some(Group::Fewest);
    for group in of_mode.into_iter().chain([Group::Playing, Group::Help, Group::More]) {
        let named = group.commands().map(|command| (keys.name(command), command.purpose()));
        groups.push(KeyGroup { heading: group.heading(), keys: named.collect() });
    }
    groups
}

fn second_keys(keys: &Bindings) -> Vec<Block> {
    let mut groups = Vec::new();
    for group in Group::ALL {
        let mut named = Vec::new();
        for command in group.commands() {
            let others = join(keys.keys(command).skip(1), " ");
            if !others.is_empty() {
                named.push((others, command.purpose()));
            }
        }
        groups.push(KeyGroup { heading: group.heading(), keys: named });
    }
    let note =
        "These keys do the same, on a keyboard that lacks the first. The settings change both.";
    vec![Block::Paragraph(note.into()), Block::Keys(groups)]
}

/// An event has a page for each of its boards, the latest first.
pub fn boards_as_text(boards: &[Session]) -> TextBox {
    let mut pages = Vec::new();
    for (index, session) in boards.iter().enumerate().rev() {
        let heading = match boards.len() {
            1 => "The board as text".to_owned(),
            all => format!("Board {} of {all} as text", index + 1),
        };
        pages.push(TextPage { heading, name: "board before", blocks: board_as_text(session) });
    }
    TextBox::new(pages)
}

fn board_as_text(session: &Session) -> Vec<Block> {
    let way = session.way();
    let moves = if way.is_empty() { "none".to_owned() } else { session.rules().write_moves(&way) };
    vec![
        Block::Captioned(
            "To play this board (hold Shift to select it):",
            command_for(session.start()),
        ),
        Block::Captioned("The board now:", session.board().to_string()),
        Block::Captioned("The moves so far:", moves),
    ]
}
