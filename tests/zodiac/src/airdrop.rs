use solana_sha256_hasher::hashv;
use trine_harness::Pubkey;

/// A Merkle tree built from the format's description, not with the rules' code.
pub struct Airdrop {
    /// Leaves first.
    levels: Vec<Vec<[u8; 32]>>,
}

impl Airdrop {
    /// `wallets` are in rank order.
    pub fn new(wallets: impl IntoIterator<Item = Pubkey>) -> Self {
        Self::ranked((1..).zip(wallets))
    }

    /// Any wallets at any ranks. [`Self::proof`] then takes a position in the list, from 1.
    pub fn ranked(places: impl IntoIterator<Item = (u32, Pubkey)>) -> Self {
        let leaf = |(rank, wallet): (u32, Pubkey)| {
            hashv(&[&[0], wallet.as_ref(), &rank.to_le_bytes()]).to_bytes()
        };
        let leaves: Vec<_> = places.into_iter().map(leaf).collect();
        let parent = |pair: &[[u8; 32]]| match pair {
            [a, b] => hashv(&[&[1], a.min(b), a.max(b)]).to_bytes(),
            _ => pair[0],
        };
        let parents = |level: &Vec<[u8; 32]>| {
            (level.len() > 1).then(|| level.chunks(2).map(parent).collect())
        };
        Self { levels: std::iter::successors(Some(leaves), parents).collect() }
    }

    pub fn root(&self) -> [u8; 32] {
        self.levels[self.levels.len() - 1][0]
    }

    pub fn proof(&self, rank: u32) -> Vec<[u8; 32]> {
        let index = rank as usize - 1;
        let levels = self.levels.iter().enumerate();
        levels.filter_map(|(height, level)| level.get((index >> height) ^ 1).copied()).collect()
    }
}
