use anyhow::{Result, bail};
use trine_beacon::Source;
use trine_beacon::drand::{self, Hints};
use trine_common::seeds;
use trine_harness::{Chain, Game, Options, Program, Randomness, Sent};

/// One beacon on a chain of its own. Posting a round needs no initialised game.
pub struct Poster {
    pub game: Game,
}

impl Poster {
    pub const ZODIAC: Program = Program { name: "zodiac", id: zodiac::ID };

    pub fn new(program: Program, source: &Source) -> Result<Self> {
        let chain = Chain::start(&[program], Options::default());
        let mut game = Game::new(&chain, program.id, Randomness::Switchboard);
        let sent = game.keeper.send(&[game.register_provider(game.keeper.key(), source)]);
        if let Some(reason) = sent.reason() {
            bail!(
                "the program refuses this beacon ({reason}). It needs a public key in BN254's G2, \
                 a genesis time in Unix seconds and a period of 1 to 3,600 seconds"
            );
        }
        game.provider = seeds::provider(&program.id, source);
        Ok(Self { game })
    }

    pub fn post(&self, round: u64, signature: [u8; 64]) -> Sent {
        self.post_with(round, signature, drand::hints(round))
    }

    pub fn post_with(&self, round: u64, signature: [u8; 64], hints: Hints) -> Sent {
        let Game { keeper, provider, .. } = &self.game;
        keeper.send(&[self.game.post_round(keeper.key(), *provider, round, signature, hints)])
    }

    pub fn close(&self, round: u64) -> Sent {
        self.game.keeper.send(&[self.game.close_round(self.game.keeper.key(), round)])
    }
}
