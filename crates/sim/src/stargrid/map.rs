//! The cells, which the program keeps in accounts. Bots keep to a patch that is sized to the crowd.

use trine_rules::random::Dice;
use trine_rules::stargrid::{Growing, Hex, Landing, LandingSite, PlanetState, PlanetView, Terrain};

const CELLS_A_BOT: u32 = 8;

#[derive(Clone, Copy)]
pub struct Planet {
    pub state: PlanetState,
    pub owner: usize,
    pub marker: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub occupant: Option<usize>,
    pub planet: Option<Planet>,
}

pub struct Map {
    side: i32,
    cells: Vec<Cell>,
    pub planets: usize,
}

impl Map {
    pub fn new(bots: u32) -> Self {
        let side = (bots * CELLS_A_BOT).isqrt() + 1;
        Self { side: side as i32, cells: vec![Cell::default(); side.pow(2) as usize], planets: 0 }
    }

    fn holds(&self, hex: Hex) -> bool {
        (0..self.side).contains(&hex.q) && (0..self.side).contains(&hex.s)
    }

    pub fn cell(&self, hex: Hex) -> &Cell {
        &self.cells[(hex.q * self.side + hex.s) as usize]
    }

    pub fn cell_mut(&mut self, hex: Hex) -> &mut Cell {
        &mut self.cells[(hex.q * self.side + hex.s) as usize]
    }

    pub fn neighbours(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.neighbours().filter(|&hex| self.holds(hex))
    }

    /// Every cell within `radius` steps.
    pub fn around(&self, centre: Hex, radius: i32) -> impl Iterator<Item = Hex> {
        let span = move || -radius..=radius;
        span()
            .flat_map(move |q| span().map(move |s| Hex { q: centre.q + q, s: centre.s + s }))
            .filter(move |&hex| self.holds(hex) && centre.distance(hex) <= radius as u64)
    }

    pub fn terrain(&self, id: usize, hex: Hex) -> Terrain {
        let Cell { occupant, planet } = self.cell(hex);
        let view = |Planet { state, owner, marker }| PlanetView {
            state,
            owned: owner == id,
            marked: marker == id,
        };
        Terrain { occupied: occupant.is_some(), planet: planet.map(view) }
    }

    /// Later planets stop at half of the cells, so that a newcomer always finds room.
    pub fn is_crowded(&self) -> bool {
        self.planets >= self.cells.len() / 2
    }

    pub fn empty_space(&self, dice: &mut Dice) -> Hex {
        loop {
            let [q, s] = [(); 2].map(|()| dice.below(self.side as u64) as i32);
            if self.terrain(0, Hex { q, s }).ensure_empty().is_ok() {
                return Hex { q, s };
            }
        }
    }

    /// Where a bot can log in: on its planet, or beside it.
    pub fn landing(&self, id: usize, home: Hex) -> Option<LandingSite> {
        let planet = self.terrain(id, home);
        let site = |hex| LandingSite {
            hex,
            landing: if hex == home { Landing::Planet } else { Landing::Beside { planet: home } },
            cell: self.terrain(id, hex),
            approved_by_marker: false,
            home: Some(planet),
            growing: Some((home, planet)),
        };
        [home].into_iter().chain(self.neighbours(home)).map(site).find(|site| site.check().is_ok())
    }

    pub fn found(&mut self, id: usize, hex: Hex, state: PlanetState) {
        self.cell_mut(hex).planet = Some(Planet { state, owner: id, marker: id });
        self.planets += 1;
    }

    pub fn enter(&mut self, id: usize, hex: Hex) {
        self.cell_mut(hex).occupant = Some(id);
    }

    pub fn vacate(&mut self, hex: Hex) {
        self.cell_mut(hex).occupant = None;
    }

    pub fn record(&mut self, grown: Option<Growing>) {
        if let Some(Growing { hex, size }) = grown
            && let Some(planet) = &mut self.cell_mut(hex).planet
        {
            planet.state.size = size;
        }
    }
}
