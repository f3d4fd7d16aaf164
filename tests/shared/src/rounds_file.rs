use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use trine_beacon::Source;
use trine_rules::draw::Schedule;

const SCHEME: &str = "bls-bn254-unchained-on-g1";

/// `{"info": {"public_key", "period", "genesis_time"}, "rounds": [{"round", "signature"}]}`, with
/// each part as a drand relay serves it.
pub struct RoundsFile {
    pub source: Source,
    pub rounds: Vec<Entry>,
}

pub struct Entry {
    pub round: u64,
    /// One unreadable signature does not spoil the other rounds.
    pub signature: Result<[u8; 64]>,
    /// The random value that the file claims, if it gives one.
    pub randomness: Option<Result<[u8; 32]>>,
}

impl RoundsFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let file: Value = serde_json::from_str(&decode(bytes)?).context("it is not JSON")?;
        let source = source(field(&file, "info")?).context("in \"info\"")?;
        let rounds = field(&file, "rounds")?.as_array().context("\"rounds\" is not a list")?;
        ensure!(!rounds.is_empty(), "\"rounds\" is empty, so there is nothing to check");
        let numbered = rounds.iter().zip(1..).map(|(round, place)| {
            entry(round).with_context(|| format!("in entry {place} of \"rounds\""))
        });
        Ok(Self { source, rounds: numbered.collect::<Result<_>>()? })
    }
}

fn source(info: &Value) -> Result<Source> {
    for scheme in ["scheme", "schemeID"].into_iter().filter_map(|name| info.get(name)) {
        ensure!(scheme == SCHEME, "the scheme is {scheme}, and the programs verify only {SCHEME}");
    }
    let public_key = bytes(info, "public_key")?;
    let schedule = Schedule {
        genesis_at: number(info, "genesis_time")?,
        period_secs: number(info, "period")?,
    };
    Ok(Source::Drand { public_key, schedule })
}

fn entry(entry: &Value) -> Result<Entry> {
    let claim = entry.get("randomness").filter(|claim| !claim.is_null());
    Ok(Entry {
        round: number(entry, "round")?,
        signature: bytes(entry, "signature"),
        randomness: claim.map(|_| bytes(entry, "randomness")),
    })
}

fn field<'a>(object: &'a Value, name: &str) -> Result<&'a Value> {
    object.get(name).with_context(|| format!("\"{name}\" is missing"))
}

/// Also reads the quoted digits and the `3.0` that some exporters write.
fn number<T: TryFrom<u64>>(object: &Value, name: &str) -> Result<T> {
    const EXACT_FLOATS: std::ops::Range<f64> = 0.0..(1u64 << f64::MANTISSA_DIGITS) as f64;

    let value = field(object, name)?;
    let float = value.as_f64().filter(|float| float.fract() == 0.0 && EXACT_FLOATS.contains(float));
    let whole = value
        .as_u64()
        .or(float.map(|float| float as u64))
        .or_else(|| value.as_str()?.trim().parse().ok())
        .with_context(|| format!("\"{name}\" is {value}, not a whole number from 0 to 2^64 - 1"))?;
    T::try_from(whole).map_err(|_| anyhow!("\"{name}\" is {whole}, which is too large"))
}

fn bytes<const N: usize>(object: &Value, name: &str) -> Result<[u8; N]> {
    let text = field(object, name)?.as_str().with_context(|| format!("\"{name}\" is not text"))?;
    let text = text.trim().to_ascii_lowercase();
    let digits = text.strip_prefix("0x").unwrap_or(&text);
    if let Some(stray) = digits.chars().find(|digit| !digit.is_ascii_hexdigit()) {
        bail!("\"{name}\" has {stray:?}, which is not a hex digit");
    }
    let mut bytes = [0; N];
    hex::decode_to_slice(digits, &mut bytes)
        .map_err(|_| anyhow!("\"{name}\" has {} hex digits, and needs {}", digits.len(), 2 * N))?;
    Ok(bytes)
}

/// Windows tools add a byte order mark, and PowerShell's `>` writes UTF-16.
fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).context("it is not valid UTF-16")
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Every field that is read is ASCII, so another encoding elsewhere does no harm.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Ok(String::from_utf8_lossy(rest).into_owned()),
    }
}
