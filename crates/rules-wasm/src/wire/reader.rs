use serde::de::value::SeqDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Value};

use super::camel_case;

type Result<T> = core::result::Result<T, Error>;

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

macro_rules! integers {
    ($($method:ident $visit:ident $type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let text = self.0.as_str().map_or_else(|| self.0.to_string(), str::to_owned);
            let (min, max) = (<$type>::MIN, <$type>::MAX);
            visitor.$visit(text.parse().map_err(|_| {
                Error::custom(format!("{text} is not a whole number from {min} to {max}"))
            })?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            other => other.deserialize_any(visitor),
        }
    }

    integers! {
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_u128 visit_u128 u128,
        deserialize_i8 visit_i8 i8,
        deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64,
        deserialize_i128 visit_i128 i128,
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let (Value::String(address), 32) = (self.0, length) else {
            return self.deserialize_any(visitor);
        };
        let bytes = bs58::decode(address).into_vec().map_err(Error::custom)?;
        SeqDeserializer::new(bytes.into_iter()).deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if !self.0.is_object() {
            return Err(Error::custom(format!("{} is not an object", self.0)));
        }
        visitor.visit_map(Fields { object: self.0, names: names.iter(), next: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let tag = self.0.get("__kind").unwrap_or(self.0);
        // serde's `rename_all` lowers the first letter of a variant, and the generated client does not.
        let named = |kind: &str| names.iter().position(|name| name.eq_ignore_ascii_case(kind));
        let tag = tag.as_str().and_then(named).map_or_else(|| tag.clone(), Value::from);
        visitor.visit_enum(Variant { tag, contents: self })
    }

    serde::forward_to_deserialize_any! {
        bool f32 f64 char str string bytes byte_buf unit unit_struct seq tuple_struct map
        identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Error> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The fields that a struct asks for, out of an object that may have more.
struct Fields<'a> {
    object: &'a Value,
    names: core::slice::Iter<'static, &'static str>,
    next: Option<(String, &'a Value)>,
}

impl<'de> de::MapAccess<'de> for Fields<'de> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        for &name in &mut self.names {
            let key = camel_case(name);
            if let Some(value) = self.object.get(&key) {
                self.next = Some((key, value));
                return seed.deserialize(name.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        let (key, value) = self.next.take().ok_or_else(|| Error::custom("a value has no key"))?;
        seed.deserialize(Reader(value)).map_err(|error| Error::custom(format!("{key}: {error}")))
    }
}

struct Variant<'a> {
    tag: Value,
    contents: Reader<'a>,
}

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Error;
    type Variant = Reader<'de>;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Reader<'de>)> {
        let variant = match self.tag.as_u64() {
            Some(index) => seed.deserialize(IntoDeserializer::<Error>::into_deserializer(index)),
            None => seed.deserialize(self.tag),
        };
        Ok((variant?, self.contents))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(Reader(&self.0["fields"][0]))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        Reader(&self.0["fields"]).deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
