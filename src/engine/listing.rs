//! How a game is offered, in the menu and on the command line.

#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    /// A few words for the menu.
    pub summary: &'static str,
    /// The first line of the command's help.
    pub about: &'static str,
    /// Pairs of a command line and what it does.
    pub examples: &'static [(&'static str, &'static str)],
    /// The game's family, and the key that leads to the game from anywhere in that.
    pub family: Option<(&'static Family, char)>,
}

/// Games that share a command and a menu, and between which one key switches.
#[derive(Debug, PartialEq, Eq)]
pub struct Family {
    pub command: &'static str,
    pub title: &'static str,
    /// The key that leads back to the family's menu, and its label.
    pub way_back: (char, &'static str),
    pub listing: Listing,
}

pub const GLASS_BEADS: Family = Family {
    command: "beads",
    title: "Glass Beads",
    way_back: ('i', "Bounce"),
    listing: Listing {
        summary: "ring, tile, disc",
        about: "Play Glass Beads: the ring, tile and disc games",
        examples: &[
            ("puzzles beads", "bouncing beads; r, t and b lead to the games"),
            (
                "puzzles beads ring --size 5x3 --calm",
                "five colours of three beads, without free will",
            ),
        ],
        family: None,
    },
};
