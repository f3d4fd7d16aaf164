use crate::*;

fn read_all(bytes: &[u8]) -> anyhow::Result<String> {
    let file = SettingsFile::parse("settings.toml", bytes)?;
    Ok(format!("{:?}", (file.zodiac()?, file.stargrid()?, file.modragon()?)))
}

fn refusal(text: &str) -> String {
    format!("{:#}", read_all(text.as_bytes()).unwrap_err())
}

#[test]
fn amounts_are_whole_tokens_and_a_stake_follows_from_its_price() {
    let file = parse(SHIPPED).unwrap();
    assert_eq!(file.zodiac().unwrap().mining_fund, 5_000_000_000_000);
    assert_eq!(file.modragon().unwrap().sales[4].price, 1_500_000_000);
    // 10 USDT of a pool that is worth 260,000, and of one that is worth 250,000.
    let stake = file.stargrid().unwrap().tuning.counter_stake;
    assert_eq!((stake.water, stake.earth), (38_461, 40_000));
}

#[test]
fn the_defaults_that_the_shipped_file_shows_are_the_real_ones() {
    let is_number = |value: &str| value.chars().all(|it| "0123456789_[], ".contains(it));
    let games = SHIPPED.split_once("[zodiac]").unwrap().1.lines();
    let shown: Vec<&str> = games
        .filter_map(|line| line.strip_prefix("# "))
        .filter(|line| line.split_once(" = ").is_some_and(|(_, value)| is_number(value)))
        .collect();
    assert!(shown.len() > 40, "{shown:?}");
    assert_eq!(
        read_all(shipped_with(&shown).as_bytes()).unwrap(),
        read_all(SHIPPED.as_bytes()).unwrap()
    );
}

#[test]
fn the_file_reads_the_same_as_windows_tools_save_it() {
    let marked = format!("\u{feff}{SHIPPED}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let forms: [Vec<u8>; 8] = [
        marked.clone().into(),
        SHIPPED.replace('\n', "\r\n").into(),
        SHIPPED.replace('\n', "\r").into(),
        SHIPPED.replace(" = ", "\u{a0}=\u{a0}").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(SHIPPED, u16::to_le_bytes),
        utf16(SHIPPED, u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(read_all(&form).unwrap(), read_all(SHIPPED.as_bytes()).unwrap());
    }
}

#[test]
fn an_amount_can_be_typed_with_separators() {
    for typed in ["1234.5", "\"1,234.5\"", "\"1 234,5\"", "\"1.234,50\"", "\"1'234.5\"", "1.2345e3"]
    {
        let file = parse(&shipped_with(&[&format!("mining_fund = {typed}")])).unwrap();
        assert_eq!(file.zodiac().unwrap().mining_fund, 1_234_500_000, "{typed}");
    }
}

#[test]
fn a_bad_value_is_refused_by_its_key() {
    for (line, expected) in [
        ("version = 2", "version: must be 1"),
        ("mining_fund = \"1,000\"", "zodiac.mining_fund: \"1,000\" could mean 1000 or 1.000"),
        ("mining_fund = \"1,00,0\"", "zodiac.mining_fund: the separators"),
        ("mining_fund = -5", "zodiac.mining_fund: an amount cannot be negative"),
        ("mining_fund = 0.0000001", "zodiac.mining_fund: 0.0000001 is too fine"),
        ("mining_fund = 1e30", "is more than a token can hold"),
        ("mining_fund = nan", "zodiac.mining_fund: \"NaN\" is not an amount"),
        ("opening_eggs = 2_000_000", "zodiac.opening_eggs: The studio's eggs are limited"),
        ("lots = 0", "zodiac.tuning.lots: Run from 1 to 100 lots"),
        ("lots = 300", "zodiac.tuning.lots: is negative or far too large"),
        ("lots = \"10\"", "zodiac.tuning.lots: must be a whole number, without quotes"),
        ("signs_bps = [10_000]", "zodiac.tuning.odds.signs_bps: must be a list of 12"),
        ("MST = { test = true, decimals = 18 }", "mints.MST.decimals: must be a whole number from"),
        ("water_pool_usdt = 0", "stargrid.water_pool_usdt: must be more than 0"),
        ("counter_price_usdt = 0.000001", "stargrid.counter_price_usdt: A Counter's stake"),
        ("water = 0", "stargrid.tuning.floor_prices.water: A floor price must be"),
        ("decay_bps = 1.5", "stargrid.pace.decay_bps: must be a whole number"),
        ("genesis_caps = [1, 1, 1, 1, 1]", "modragon.sales[0]: This would pass the cap"),
        ("levels_per_ratio = 0", "modragon.constants.ability.levels_per_ratio: Level ratios"),
    ] {
        let message = refusal(&shipped_with(&[line]));
        assert!(message.starts_with("settings.toml: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn a_misspelt_or_missing_key_is_named() {
    for (old, new, expected) in [
        ("# lots = 10", "lot = 10", "zodiac.tuning.lot: is not a setting"),
        ("# lot_quiet_secs", "lotQuietSecs", "zodiac.tuning.lotQuietSecs: is not a setting"),
        ("# decay_bps", "time_scale", "stargrid.pace.time_scale: is not a setting"),
        ("[zodiac.formula]", "[zodaic.formula]", "zodaic: is not a setting"),
        ("\"rare\"", "\"mythic\"", "modragon.sales[2].quality: must be one of \"common\""),
        ("earth_pool_usdt =", "# ", "stargrid.earth_pool_usdt: is missing"),
        ("GEM = {", "# {", "mints.GEM: is missing"),
    ] {
        let message = refusal(&SHIPPED.replace(old, new));
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(refusal("version = 1"), "settings.toml has no [zodiac] table");
}

#[test]
fn broken_toml_is_refused_by_its_line() {
    let message = refusal("version = 1\r\n\r\npreset = “standard”\r\n");
    assert!(message.starts_with("settings.toml, line 3: "), "{message}");
    assert!(message.contains("Use straight quotes"), "{message}");
}
