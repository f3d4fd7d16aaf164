mod market;
mod modragon;
mod stargrid;
mod zodiac;

pub use self::market::Market;
pub use self::modragon::Modragon;
pub use self::stargrid::StarGrid;
pub use self::zodiac::Zodiac;
