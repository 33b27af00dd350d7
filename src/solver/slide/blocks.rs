//! Numbers the *blocks* of a pattern database: one for each set of cells that a group's cards can
//! occupy, and each region in which they can shut the hole.

use crate::core::grid::Shape;
use crate::solver::search::{cpu, set_bits};

/// Arrays by cell or by card have this size, so that a masked index needs no bounds check.
pub const ROOM: usize = 32;

/// A set of cells, one bit each.
pub type Cells = u32;

/// The first block of one set of cells, and below it the number of the region of each domino.
#[derive(Clone, Copy, Default)]
struct Site(u64);

const REGION_BITS: u8 = 3;
const FIRST_BLOCK_SHIFT: u32 = 40;

pub struct Blocks {
    flood: Flood,
    /// By cell: where a site has its region.
    shifts: [u8; ROOM],
    /// A set's rank among those of its size is the sum of a term for each half of its bits.
    rank_terms: [Vec<u32>; 2],
    low_bits: usize,
    sites: Vec<Site>,
    /// A move always changes the colour of the set, as on a chessboard. Even ones come first.
    even: usize,
    count: usize,
}

impl Blocks {
    pub fn new(shape: Shape, cards: usize) -> Self {
        let flood = Flood::new(shape);
        let (low_bits, shifts) = (shape.cells() / 2, dominoes(shape).map(|it| it * REGION_BITS));
        let mut sites = vec![Site::default(); sets(shape, cards).count()];
        let (mut even, mut count) = (0, 0);
        for odd in [false, true] {
            even = count;
            for (site, set) in sites
                .iter_mut()
                .zip(sets(shape, cards))
                .filter(|&(_, set)| flood.is_odd(set) == odd)
            {
                site.0 = (count as u64) << FIRST_BLOCK_SHIFT;
                for (number, region) in (0..).zip(flood.regions(set)) {
                    assert!(number < 1 << REGION_BITS, "no group has so many cards");
                    // Most sets leave one region, whose number 0 needs no writing.
                    if number > 0 {
                        set_bits(region).for_each(|cell| site.0 |= number << shifts[cell]);
                    }
                    count += 1;
                }
            }
        }
        let rank_terms =
            [rank_terms(0, low_bits, None), rank_terms(low_bits, shape.cells(), Some(cards))];
        Self { flood, shifts, rank_terms, low_bits, sites, even, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of blocks of the even colour, which is also the first of the odd one.
    pub fn even(&self) -> usize {
        self.even
    }

    pub fn number(&self, set: Cells, hole: usize) -> usize {
        self.number_at(self.site(set), hole)
    }

    /// The first half of [`Self::number`], which starts to fetch what the second half reads.
    #[inline(always)]
    pub fn site(&self, set: Cells) -> usize {
        let [low, high] = &self.rank_terms;
        let rank = low[set as usize & (low.len() - 1)] + high[set as usize >> self.low_bits];
        cpu::prefetch(&self.sites, rank as usize);
        rank as usize
    }

    #[inline(always)]
    pub fn number_at(&self, site: usize, hole: usize) -> usize {
        let Site(site) = self.sites[site];
        let region = (site >> self.shifts[hole % ROOM]) % (1 << REGION_BITS);
        ((site >> FIRST_BLOCK_SHIFT) + region) as usize
    }

    /// Each block, as its set and one cell of its region.
    pub fn all(&self, cards: usize) -> Vec<(Cells, usize)> {
        let mut blocks = vec![(0, 0); self.count];
        for set in sets(self.flood.shape, cards) {
            for hole in self.flood.regions(set).map(|region| region.trailing_zeros() as usize) {
                blocks[self.number(set, hole)] = (set, hole);
            }
        }
        blocks
    }

    /// The moves of the group's cards that the hole can make, as the cells from and to.
    pub fn moves(&self, set: Cells, hole: usize) -> impl Iterator<Item = (usize, usize)> {
        let region = self.flood.region(set, 1 << hole);
        set_bits(set).flat_map(move |from| {
            set_bits(self.flood.around(1 << from) & region).map(move |to| (from, to))
        })
    }
}

/// By cell, its *domino*: the pairs of cells along a path that winds through the rows. Two free
/// cells side by side are in one region, so a hole's domino tells its region.
pub fn dominoes(shape: Shape) -> [u8; ROOM] {
    std::array::from_fn(|cell| {
        let (row, column) = (shape.row(cell), shape.column(cell));
        let along = if row % 2 == 0 { column } else { shape.width() - 1 - column };
        ((row * shape.width() + along) / 2) as u8
    })
}

/// Whether cards in the cells of `set` part the other cells from each other.
pub fn divides(shape: Shape, set: Cells) -> bool {
    Flood::new(shape).regions(set).count() > 1
}

/// The sets of `cards` cells, in rising order.
fn sets(shape: Shape, cards: usize) -> impl Iterator<Item = Cells> {
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << cards) - 1), next)
        .take_while(move |set| set >> shape.cells() == 0)
}

/// What the cells `first..end` add to the rank of a set. The terms of the upper cells depend on
/// how many cards lie below them, which follows from the number of all `cards`.
fn rank_terms(first: usize, end: usize, cards: Option<usize>) -> Vec<u32> {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1)) as u32;
    let term = |half: Cells| {
        let below = cards.map_or(0, |cards| cards.saturating_sub(half.count_ones() as usize));
        set_bits(half).zip(below + 1..).map(|(cell, nth)| choose(first + cell, nth)).sum()
    };
    (0..1 << (end - first)).map(term).collect()
}

/// Finds regions with a few operations on whole sets.
struct Flood {
    shape: Shape,
    board: Cells,
    left_column: Cells,
    dark_cells: Cells,
}

impl Flood {
    fn new(shape: Shape) -> Self {
        let cells = |wanted: &dyn Fn(usize) -> bool| {
            (0..shape.cells()).filter(|&it| wanted(it)).map(|it| 1 << it).sum()
        };
        Self {
            shape,
            board: cells(&|_| true),
            left_column: cells(&|cell| shape.column(cell) == 0),
            dark_cells: cells(&|cell| shape.distance(0, cell) % 2 == 1),
        }
    }

    fn is_odd(&self, set: Cells) -> bool {
        (set & self.dark_cells).count_ones() % 2 == 1
    }

    fn around(&self, cells: Cells) -> Cells {
        let sideways = cells << 1 & !self.left_column | (cells & !self.left_column) >> 1;
        (sideways | cells << self.shape.width() | cells >> self.shape.width()) & self.board
    }

    fn region(&self, walls: Cells, mut region: Cells) -> Cells {
        loop {
            match region | self.around(region) & !walls {
                same if same == region => return region,
                grown => region = grown,
            }
        }
    }

    fn regions(&self, walls: Cells) -> impl Iterator<Item = Cells> {
        let mut open = self.board & !walls;
        std::iter::from_fn(move || {
            let region = (open != 0).then(|| self.region(walls, 1 << open.trailing_zeros()))?;
            open &= !region;
            Some(region)
        })
    }
}
