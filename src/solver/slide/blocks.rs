//! Numbers the *blocks* of a pattern database: one for each set of cells that a group's cards can
//! occupy, and each region in which they can shut the hole.

use crate::core::grid::Shape;
use crate::solver::search::{cpu, set_bits};

/// Arrays by cell or by card have this size, so that a masked index needs no bounds check.
pub const CAPACITY: usize = 32;

/// A set of cells, one bit each.
pub type Cells = u32;

pub fn contains(set: Cells, cell: usize) -> bool {
    (set >> cell) & 1 == 1
}

/// The set of these cells.
pub fn set_of(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().map(|cell| 1 << cell).sum()
}

/// The set after a card of it has moved between these cells.
#[inline(always)]
pub fn moved(set: Cells, from: usize, to: usize) -> Cells {
    set ^ ((1 << from) | (1 << to))
}

/// The first block of one set of cells, and below it the number of the region of each domino.
#[derive(Clone, Copy, Default)]
struct Site(u64);

const REGION_BITS: u8 = 3;
const FIRST_BLOCK_SHIFT: u32 = 40;

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub set: Cells,
    /// One cell of the hole's region.
    pub hole: usize,
}

pub struct Blocks {
    flood: Flood,
    /// By cell: where a site has its region.
    shifts: [u8; CAPACITY],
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
        let low_bits = shape.cells() / 2;
        let mut blocks = Self {
            flood: Flood::new(shape),
            shifts: dominoes(shape).map(|domino| domino * REGION_BITS),
            rank_terms: [
                rank_terms(0, low_bits, None),
                rank_terms(low_bits, shape.cells(), Some(cards)),
            ],
            low_bits,
            sites: vec![Site::default(); sets(shape, cards).count()],
            even: 0,
            count: 0,
        };
        for is_odd in [false, true] {
            if is_odd {
                blocks.even = blocks.count;
            }
            for (rank, set) in sets(shape, cards).enumerate() {
                if blocks.flood.is_odd(set) == is_odd {
                    blocks.add_site(rank, set);
                }
            }
        }
        blocks
    }

    /// Gives the next numbers to the blocks of `set`, which has this `rank`.
    fn add_site(&mut self, rank: usize, set: Cells) {
        let mut site = (self.count as u64) << FIRST_BLOCK_SHIFT;
        for (number, region) in (0..).zip(self.flood.regions(set)) {
            assert!(number < 1 << REGION_BITS, "no group has so many cards");
            // Most sets leave one region, whose number 0 needs no writing.
            if number > 0 {
                for cell in set_bits(region) {
                    site |= number << self.shifts[cell];
                }
            }
            self.count += 1;
        }
        self.sites[rank] = Site(site);
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of blocks of the even colour, which is also the first of the odd one.
    pub fn even(&self) -> usize {
        self.even
    }

    /// The number of the block of `set` that has the hole in this cell.
    pub fn number(&self, set: Cells, hole: usize) -> usize {
        self.number_at(self.site(set), hole)
    }

    /// The first half of [`Self::number`], which starts to fetch what the second half reads.
    #[inline(always)]
    pub fn site(&self, set: Cells) -> usize {
        let [low, high] = &self.rank_terms;
        let set = set as usize;
        let rank = low[set & (low.len() - 1)] + high[set >> self.low_bits];
        cpu::prefetch(&self.sites, rank as usize);
        rank as usize
    }

    /// The second half of [`Self::number`].
    #[inline(always)]
    pub fn number_at(&self, site: usize, hole: usize) -> usize {
        let Site(site) = self.sites[site];
        let region = (site >> self.shifts[hole % CAPACITY]) % (1 << REGION_BITS);
        ((site >> FIRST_BLOCK_SHIFT) + region) as usize
    }

    /// Each block, by its number.
    pub fn all(&self, cards: usize) -> Vec<Block> {
        let mut blocks = vec![Block::default(); self.count];
        for set in sets(self.flood.shape, cards) {
            for hole in self.flood.regions(set).map(|region| region.trailing_zeros() as usize) {
                blocks[self.number(set, hole)] = Block { set, hole };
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
pub fn dominoes(shape: Shape) -> [u8; CAPACITY] {
    std::array::from_fn(|cell| {
        let row = shape.row(cell);
        let column = shape.column(cell);
        let along = if row.is_multiple_of(2) { column } else { shape.width() - 1 - column };
        ((row * shape.width() + along) / 2) as u8
    })
}

/// Whether cards in the cells of `set` part the other cells from each other.
pub fn divides(shape: Shape, set: Cells) -> bool {
    Flood::new(shape).regions(set).count() > 1
}

/// The sets of `cards` cells, in rising order.
fn sets(shape: Shape, cards: usize) -> impl Iterator<Item = Cells> {
    // In the lowest run of ones, the top one moves up and the others go to the bottom.
    let next = |&set: &Cells| {
        let carried = set + (1 << set.trailing_zeros());
        let rest_of_run = (set ^ carried) >> (set.trailing_zeros() + 2);
        Some(carried | rest_of_run)
    };
    let lowest = (1 << cards) - 1;
    std::iter::successors(Some(lowest), next).take_while(move |&set| set < 1 << shape.cells())
}

/// What the cells `first..end` add to the rank of a set. The terms of the upper cells depend on
/// how many cards lie below them, which follows from the number of all `cards`.
fn rank_terms(first: usize, end: usize, cards: Option<usize>) -> Vec<u32> {
    let term = |half: Cells| {
        let below = cards.map_or(0, |cards| cards.saturating_sub(half.count_ones() as usize));
        set_bits(half).zip(below + 1..).map(|(cell, nth)| choose(first + cell, nth)).sum()
    };
    (0..1 << (end - first)).map(term).collect()
}

/// The number of ways to choose `k` of `n` things.
fn choose(n: usize, k: usize) -> u32 {
    let mut ways = 1;
    for chosen in 0..k {
        ways = ways * n.saturating_sub(chosen) / (chosen + 1);
    }
    ways as u32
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
        let cells = 0..shape.cells();
        Self {
            shape,
            board: set_of(cells.clone()),
            left_column: set_of(cells.clone().step_by(shape.width())),
            dark_cells: set_of(cells.filter(|&cell| shape.distance(0, cell) % 2 == 1)),
        }
    }

    fn is_odd(&self, set: Cells) -> bool {
        (set & self.dark_cells).count_ones() % 2 == 1
    }

    /// The cells that are beside any of these.
    fn around(&self, cells: Cells) -> Cells {
        let right = (cells << 1) & !self.left_column;
        let left = (cells & !self.left_column) >> 1;
        let below = cells << self.shape.width();
        let above = cells >> self.shape.width();
        (right | left | below | above) & self.board
    }

    /// Grows `region` as far as the walls allow.
    fn region(&self, walls: Cells, mut region: Cells) -> Cells {
        loop {
            let grown = region | (self.around(region) & !walls);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    fn regions(&self, walls: Cells) -> impl Iterator<Item = Cells> {
        let mut open = self.board & !walls;
        std::iter::from_fn(move || {
            let first_open = set_bits(open).next()?;
            let region = self.region(walls, 1 << first_open);
            open &= !region;
            Some(region)
        })
    }
}
