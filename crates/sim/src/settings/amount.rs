//! Token amounts: a number, or text with the separators that the SDK's `parseAmount` takes.

use anyhow::{Context, Result, bail, ensure};
use toml::Value;

/// In base units. It never rounds or guesses.
pub fn read(value: &Value, decimals: u8) -> Result<u64> {
    let (text, is_typed) = match value {
        Value::Integer(number) => (number.to_string(), false),
        Value::Float(number) => (number.to_string(), false),
        Value::String(text) => (text.trim().to_owned(), true),
        _ => bail!("must be an amount, such as 1000.5"),
    };
    ensure!(!text.starts_with(['-', '−', '–']), "an amount cannot be negative");
    let is_space = |it: char| it.is_whitespace() || ['\'', '’', '_'].contains(&it);
    let words: Vec<&str> =
        text.trim_start_matches('+').split(is_space).filter(|word| !word.is_empty()).collect();
    let typed = words.join(" ");
    ensure!(
        typed.contains(|it: char| it.is_ascii_digit())
            && typed.chars().all(|it| it.is_ascii_digit() || " .,".contains(it)),
        "\"{text}\" is not an amount; use digits, as in 1000.5"
    );

    let mark = if is_typed { decimal_mark(&typed, decimals)? } else { Some('.') };
    let (whole, fraction) = mark.and_then(|mark| typed.split_once(mark)).unwrap_or((&typed, ""));
    let groups: Vec<&str> = whole.split([' ', '.', ',']).collect();
    ensure!(
        is_grouped(&groups) && !fraction.contains(['.', ',']),
        "the separators in \"{text}\" are out of place; write it as in 1000.5"
    );
    let fraction = fraction.replace(' ', "");
    let (fraction, places) = (fraction.trim_end_matches('0'), usize::from(decimals));
    ensure!(fraction.len() <= places, "{text} is too fine: the token has {places} decimal places");
    let digits = format!("0{}{fraction:0<places$}", groups.concat());
    digits.parse().ok().with_context(|| format!("{text} is more than a token can hold"))
}

fn decimal_mark(typed: &str, decimals: u8) -> Result<Option<char>> {
    let marks: Vec<char> = typed.chars().filter(|it| ['.', ','].contains(it)).collect();
    match marks[..] {
        [] => Ok(None),
        [mark] => {
            let groups: Vec<&str> = typed.split(mark).collect();
            let may_be_thousands = !typed.contains(' ') && is_grouped(&groups);
            // Nobody types three decimal places of a token that has fewer.
            ensure!(
                !may_be_thousands || decimals < 3,
                "\"{typed}\" could mean {} or {}; write the one that you mean, without quotes",
                groups.concat(),
                groups.join("."),
            );
            Ok((!may_be_thousands).then_some(mark))
        }
        [.., last] => Ok(marks.iter().any(|&mark| mark != last).then_some(last)),
    }
}

/// One run of digits, groups of three, or the Indian groups of two before a last three.
fn is_grouped(groups: &[&str]) -> bool {
    let [first, middle @ .., last] = groups else {
        return true;
    };
    let in_groups_of =
        |size| (1..=size).contains(&first.len()) && middle.iter().all(|it| it.len() == size);
    !first.starts_with('0') && last.len() == 3 && (in_groups_of(3) || in_groups_of(2))
}
