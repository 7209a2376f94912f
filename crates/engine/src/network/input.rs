//! A position and its moves, as the network takes them.

use super::RINGS;

/// Sites live on Yavalath's 128-bit grid.
pub const GRID: usize = 128;

/// For each grid index, the six cells at each distance along the axes. Those beyond the grid are
/// the last index, where no site ever is.
pub static NEIGHBOURS: [[[u8; 6]; RINGS]; GRID] = {
    const WAYS: [(i32, i32); 6] = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1)];
    let mut table = [[[GRID as u8 - 1; 6]; RINGS]; GRID];
    let mut entry = 0;
    while entry < 121 * RINGS * 6 {
        let (index, ring, way) = (entry / (RINGS * 6), entry / 6 % RINGS, entry % 6);
        let row = index as i32 / 11 + WAYS[way].0 * (ring as i32 + 1);
        let column = index as i32 % 11 + WAYS[way].1 * (ring as i32 + 1);
        if 0 <= row && row < 11 && 0 <= column && column < 11 {
            table[index][ring][way] = (row * 11 + column) as u8;
        }
        entry += 1;
    }
    table
};

/// A position and its moves as feature numbers. Reused from one position to the next.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Features that every site has.
    pub shared: Vec<u16>,
    /// Each site's grid index.
    pub sites: Vec<u8>,
    /// Each gives every site a feature of its own, by grid index.
    pub planes: Vec<[u16; GRID]>,
    /// The terms that each move's logit sums, the same number for each: a grid index and a class.
    pub terms: Vec<(u8, u16)>,
}

impl Input {
    /// Leaves the planes, which an encoding overwrites.
    pub(crate) fn clear(&mut self) {
        self.shared.clear();
        self.sites.clear();
        self.terms.clear();
    }

    /// Each site's grid index, with its own features.
    #[inline]
    pub fn each_site(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = u16>)> {
        let sites = self.sites.iter().map(|&site| usize::from(site) % GRID);
        sites.map(|site| (site, self.planes.iter().map(move |plane| plane[site])))
    }
}
