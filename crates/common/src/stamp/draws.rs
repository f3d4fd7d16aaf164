//! The steps of a draw that do not depend on the game.

#[doc(hidden)]
#[macro_export]
macro_rules! stamp_draws {
    ($($holder:ident),*) => {
        impl Config {
            /// Commits a draw to the game's current provider.
            pub fn commit_draw(
                &self,
                provider: &Account<Provider>,
                due_at: i64,
                now: i64,
            ) -> Result<trine_beacon::Draw> {
                let provider = self.current(provider)?;
                Ok(trine_beacon::Draw::commit(due_at, now, provider, self.shared.lead_secs))
            }

            fn current<'a>(
                &self,
                provider: &'a Account<Provider>,
            ) -> trine_rules::Result<trine_beacon::ProviderView<'a>> {
                let named = provider.key() == self.shared.provider;
                trine_rules::ensure(named, trine_rules::Refusal::WrongProvider)?;
                Ok(Provider::view(provider))
            }
        }

        impl Round {
            /// A settle instruction's optional round, as `Draw::settle` takes it.
            pub fn view<'a>(
                round: &'a Option<Box<Account<Self>>>,
            ) -> Option<trine_beacon::PostedRound<'a>> {
                round.as_ref().map(|posted| trine_beacon::PostedRound {
                    provider: posted.provider,
                    round: posted.round,
                    signature: &posted.signature,
                })
            }
        }

        /// A draw was bound, fulfilled or moved to another provider.
        #[event]
        pub struct DrawChanged {
            pub holder: Pubkey,
            pub draw: trine_beacon::Draw,
        }

        fn change_draw(
            holder: &AccountInfo,
            change: &dyn Fn(&mut trine_beacon::Draw) -> trine_rules::Result<()>,
        ) -> Result<()> {
            $(if let Some(draw) = trine_common::holder::change_draw::<$holder>(holder, change)? {
                emit!(DrawChanged { holder: holder.key(), draw });
                return Ok(());
            })*
            Err(trine_rules::Refusal::NoDraw.into())
        }

        #[derive(Accounts)]
        pub struct BindDraw<'info> {
            pub operator: Signer<'info>,
            /// The draw's provider.
            pub provider: Box<Account<'info, Provider>>,
            /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
            #[account(mut)]
            pub holder: UncheckedAccount<'info>,
            /// CHECK: A Switchboard randomness account; the draw checks it.
            pub randomness: UncheckedAccount<'info>,
        }

        impl BindDraw<'_> {
            pub fn run(&self) -> Result<()> {
                let (provider, clock) = (Provider::view(&self.provider), Clock::get()?);
                change_draw(&self.holder, &|draw| {
                    draw.bind(provider, self.operator.key, &self.randomness, &clock)
                })
            }
        }

        #[derive(Accounts)]
        pub struct FulfilDraw<'info> {
            /// The draw's provider.
            pub provider: Box<Account<'info, Provider>>,
            /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
            #[account(mut)]
            pub holder: UncheckedAccount<'info>,
            /// CHECK: The bound Switchboard account; the draw checks it.
            pub randomness: UncheckedAccount<'info>,
        }

        impl FulfilDraw<'_> {
            pub fn run(&self) -> Result<()> {
                let provider = Provider::view(&self.provider);
                change_draw(&self.holder, &|draw| draw.fulfil(provider, &self.randomness))
            }
        }

        #[derive(Accounts)]
        pub struct MoveDraw<'info> {
            pub config: Box<Account<'info, Config>>,
            pub old_provider: Box<Account<'info, Provider>>,
            pub new_provider: Box<Account<'info, Provider>>,
            /// CHECK: Any account of this game that holds a draw; `change_draw` checks it.
            #[account(mut)]
            pub holder: UncheckedAccount<'info>,
        }

        impl MoveDraw<'_> {
            pub fn run(&self) -> Result<()> {
                let old = Provider::view(&self.old_provider);
                let new = self.config.current(&self.new_provider)?;
                let (now, lead_secs) = (trine_common::now()?, self.config.shared.lead_secs);
                change_draw(&self.holder, &|draw| draw.relocate(old, new, now, lead_secs))
            }
        }
    };
}
