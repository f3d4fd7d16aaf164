//! The market's rules.

use trine_rules::market::{
    Books, CounterElement, FEE_BPS, MAX_OFFER_SECS, OfferState, Sale, Traits, Wants, draws,
};
use trine_rules::modragon::{Element, Quality};
use trine_rules::stargrid::Role;
use trine_rules::zodiac::card::Grade;

rules! {
    enums: [CounterElement, Element, Grade, Quality, Role, Traits, Wants],

    fee_bps() => FEE_BPS,
    /// The longest that an offer can last, in real seconds.
    max_offer_secs() => MAX_OFFER_SECS,
    /// How a price divides.
    sale_at(price: u64, royalty_bps: u16) => Sale::at(price, royalty_bps)?,
    /// What a stall's vault must hold.
    books_owed(books: Books) => books.owed()?,
    /// Refuses an offer with no price, or with an expiry that is out of bounds.
    check_offer(price: u64, expires_at: i64, wants: Wants, now: i64) =>
        OfferState::new(price, expires_at, wants, &mut Books::default(), now).map(drop)?,

    /// Accepts an NFT as it was seen, or better in every way.
    wants_as_seen(seen: Traits) => Wants::as_seen(&seen),
    check_wants(wants: Wants, traits: Traits, now: i64) => wants.check(&traits, now)?,
    /// When an egg that is due at `due_at` stops trading.
    egg_closes_at(due_at: i64, lead_secs: u32) => draws::egg_closes_at(due_at, lead_secs),
    check_egg(due_at: i64, lead_secs: u32, now: i64, newest_round_at: i64) =>
        draws::check_egg(due_at, lead_secs, now, newest_round_at)?,
    check_role(role: Role) => draws::check_role(role)?,
}
