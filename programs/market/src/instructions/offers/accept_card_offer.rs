use anchor_lang::solana_program::instruction::Instruction;
use anchor_spl::token::Token;
use trine_rules::market::{Kind, Traits};

use crate::loan::{Expected, check_not_ours};
use crate::prelude::*;

/// The seller first lists the card on Zodiac's market, at the offer's price. The stall then buys it
/// there, so that Zodiac takes its fee, feeds its recycling fund and credits the seller as usual.
#[derive(Accounts)]
pub struct AcceptCardOffer<'info> {
    #[account(mut)]
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    #[account(mut, dup)]
    pub offer: Box<Account<'info, Offer>>,
    /// CHECK: Compared with the stall.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    /// CHECK: Compared with the card.
    pub nft_mint: UncheckedAccount<'info>,
    /// CHECK: The market's escrow for the card, which is created here.
    #[account(mut, seeds = [trine_common::seeds::ESCROW, nft_mint.key().as_ref()], bump)]
    pub escrow: UncheckedAccount<'info>,
    /// CHECK: Zodiac's `Card`, known by its owner, type and mint.
    #[account(mut)]
    pub card: UncheckedAccount<'info>,
    /// CHECK: Compared with the stall.
    pub zodiac_program: UncheckedAccount<'info>,
    /// CHECK: Zodiac checks this and the next six.
    pub zodiac_config: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    #[account(mut)]
    pub zodiac_ledger: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    #[account(mut)]
    pub seller_player: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    #[account(mut)]
    pub zodiac_escrow: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    #[account(mut)]
    pub zodiac_vault: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    pub currency_mint: UncheckedAccount<'info>,
    /// CHECK: By Zodiac.
    pub token_program: UncheckedAccount<'info>,
    pub nft_token_program: Program<'info, Token>,
    pub system_program: Program<'info, System>,
}

impl<'info> AcceptCardOffer<'info> {
    pub fn run(&mut self, bumps: &AcceptCardOfferBumps) -> Result<()> {
        self.config.governance.check_running()?;
        self.stall.check_trades(Kind::Card)?;
        ensure(*self.zodiac_program.key == self.stall.program, Refusal::WrongGameAccount)?;
        ensure(*self.vault.key == self.stall.vault, Refusal::WrongCurrency)?;
        let mint = self.nft_mint.key();
        let card = zodiac::read_card(&self.stall.program, &self.card, &mint)?;
        let (traits, listed_price) =
            (Traits::of_card(&card), card.listing().ok().map(|it| it.price));
        let books = &mut self.stall.books;
        let sale = self.offer.state.accept_card(&traits, listed_price, books, now()?)?;

        let seeds = [trine_common::seeds::ESCROW, mint.as_ref(), &[bumps.escrow]];
        open_token_account(&self.seller, &self.escrow, &seeds, &self.nft_mint, &self.config.key())?;
        self.buy_card(sale.price)?;
        Offer::record_sale(&mut self.offer, &self.seller, &self.escrow, mint, sale, traits)
    }

    #[inline(never)]
    fn buy_card(&self, price: u64) -> Result<()> {
        let market = Config::signer(&self.config);
        // In the order of Zodiac's `buy_card`.
        let accounts: [&AccountInfo<'info>; 14] = [
            market.account,
            &self.seller,
            &self.zodiac_config,
            &self.zodiac_ledger,
            &self.seller_player,
            &self.card,
            &self.nft_mint,
            &self.escrow,
            &self.zodiac_escrow,
            &self.nft_token_program,
            &self.currency_mint,
            &self.zodiac_vault,
            &self.vault,
            &self.token_program,
        ];
        let (vault, escrow): (&AccountInfo, &AccountInfo) = (&self.vault, &self.escrow);
        for account in accounts.iter().filter(|it| ![vault.key, escrow.key].contains(&it.key)) {
            check_not_ours(account, market.account.key)?;
        }
        let (paid, filled) =
            (Expected::after(vault, -i128::from(price))?, Expected::after(escrow, 1)?);

        let meta = |account: &&AccountInfo| AccountMeta {
            pubkey: *account.key,
            is_signer: account.key == market.account.key,
            is_writable: account.is_writable,
        };
        let call = Instruction {
            program_id: self.stall.program,
            accounts: accounts.iter().map(meta).collect(),
            data: zodiac::buy_card_data(price)?,
        };
        market.invoke(call, &accounts.into_iter().cloned().collect::<Vec<_>>())?;
        paid.check(vault)?;
        filled.check(escrow)
    }
}
