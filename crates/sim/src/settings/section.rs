//! One table of the file. Every error names its key in full.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use heck::ToSnakeCase;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::amount;

static EMPTY: LazyLock<Table> = LazyLock::new(Table::new);

pub struct Section<'a> {
    path: String,
    table: &'a Table,
}

impl<'a> Section<'a> {
    pub fn top(table: &'a Table) -> Self {
        Self { path: String::new(), table }
    }

    pub fn path(&self) -> String {
        self.path.clone()
    }

    pub fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) }
    }

    pub fn get(&self, key: &str) -> Option<&'a Value> {
        self.table.get(key)
    }

    /// Refuses any key but these, which spaces separate.
    pub fn allow(&self, keys: &str) -> Result<()> {
        match self.table.keys().find(|key| !keys.split(' ').any(|known| known == *key)) {
            Some(key) => Err(self.unknown(key)),
            None => Ok(()),
        }
    }

    fn unknown(&self, key: &str) -> anyhow::Error {
        anyhow!("{}: is not a setting; check its spelling and its table", self.path_of(key))
    }

    fn of(path: String, value: &'a Value) -> Result<Self> {
        let table = value.as_table().with_context(|| format!("{path}: must be a table"))?;
        Ok(Self { path, table })
    }

    /// A table that is left out is empty.
    pub fn section(&self, key: &str) -> Result<Self> {
        let path = self.path_of(key);
        match self.get(key) {
            Some(value) => Self::of(path, value),
            None => Ok(Self { path, table: &EMPTY }),
        }
    }

    pub fn sections(&self, key: &str) -> Result<Vec<Self>> {
        let (path, Some(value)) = (self.path_of(key), self.get(key)) else {
            return Ok(Vec::new());
        };
        let list = value.as_array().with_context(|| format!("{path}: must be a list"))?;
        (0..).zip(list).map(|(place, item)| Self::of(format!("{path}[{place}]"), item)).collect()
    }

    pub fn whole<T>(&self, key: &str, bounds: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let read = |value| {
            let number = integer(value).and_then(|number| T::try_from(number).ok());
            number.filter(|number| bounds.contains(number)).with_context(|| {
                let (path, least, most) = (self.path_of(key), bounds.start(), bounds.end());
                format!("{path}: must be a whole number from {least} to {most}, without quotes")
            })
        };
        self.get(key).map(read).transpose()
    }

    /// An amount of whole tokens, in base units.
    pub fn amount(&self, key: &str, decimals: u8) -> Result<Option<u64>> {
        self.get(key).map(|it| amount::read(it, decimals)).transpose().context(self.path_of(key))
    }

    pub fn positive_amount(&self, key: &str, decimals: u8) -> Result<u64> {
        let amount = self.amount(key, decimals)?.with_context(|| self.missing(key))?;
        ensure!(amount > 0, "{}: must be more than 0", self.path_of(key));
        Ok(amount)
    }

    pub fn missing(&self, key: &str) -> String {
        format!("{}: is missing", self.path_of(key))
    }

    /// A rules struct's defaults, changed by this table's keys, which are its fields in snake_case.
    /// The file cannot set the field `fixed` here. The rules' own `check` gives the bounds.
    pub fn overrides<T, E>(&self, fixed: &str, check: impl Fn(&T) -> Result<(), E>) -> Result<T>
    where
        T: Default + Serialize + DeserializeOwned,
        E: std::error::Error + Send + Sync + 'static,
    {
        if self.get(fixed).is_some() {
            return Err(self.unknown(fixed));
        }
        let defaults = Value::try_from(T::default())?;
        let mut changes = Vec::new();
        self.list_changes(&defaults, &[], &mut changes)?;
        let mut merged = defaults.clone();
        for change in &changes {
            change.apply(&mut merged);
            let fits = merged.clone().try_into::<T>();
            fits.map_err(|_| anyhow!("{}: is negative or far too large", change.path))?;
        }
        let chosen = merged.try_into()?;
        let Err(refusal) = check(&chosen) else {
            return Ok(chosen);
        };
        let refused_alone = |change: &&Change| {
            let mut alone = defaults.clone();
            change.apply(&mut alone);
            let reason = alone.try_into().ok().and_then(|alone| check(&alone).err());
            reason.is_some_and(|reason| reason.to_string() == refusal.to_string())
        };
        let culprit = changes.iter().find(refused_alone).map_or(&self.path, |it| &it.path);
        Err(refusal).context(culprit.clone())
    }

    fn list_changes(
        &self,
        defaults: &Value,
        above: &[String],
        all: &mut Vec<Change>,
    ) -> Result<()> {
        for (key, given) in self.table {
            let mut known = defaults.as_table().into_iter().flatten();
            let (field, default) = known
                .find(|(field, _)| field.to_snake_case() == *key)
                .ok_or_else(|| self.unknown(key))?;
            let (path, fields) = (self.path_of(key), [above, std::slice::from_ref(field)].concat());
            let value = match default {
                Value::Table(_) => {
                    self.section(key)?.list_changes(default, &fields, all)?;
                    continue;
                }
                Value::Array(default) => {
                    let list = given.as_array().filter(|list| list.len() == default.len());
                    match list.and_then(|it| it.iter().map(integer).collect::<Option<Vec<_>>>()) {
                        Some(numbers) => numbers.into(),
                        None => bail!("{path}: must be a list of {} whole numbers", default.len()),
                    }
                }
                _ => integer(given)
                    .with_context(|| format!("{path}: must be a whole number, without quotes"))?
                    .into(),
            };
            all.push(Change { path, fields, value });
        }
        Ok(())
    }
}

/// One key's value, and the way to its field in the rules' struct.
struct Change {
    path: String,
    fields: Vec<String>,
    value: Value,
}

impl Change {
    fn apply(&self, to: &mut Value) {
        *self.fields.iter().fold(to, |table, field| &mut table[field]) = self.value.clone();
    }
}

/// The migration cannot tell `10.0` from `10`.
fn integer(value: &Value) -> Option<i64> {
    let round = value.as_float().filter(|number| number.fract() == 0.0);
    value.as_integer().or(round.map(|number| number as i64))
}
