//! The games' rules as a WebAssembly module with no imports, so it needs no binding generator.
//!
//! A game exposes its rules with one `rules!` list. Values cross in BCS, a binary format for serde.
//! This crate's binary describes each rule's types, and the SDK's signatures and codecs are both
//! made from that description.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use trine_rules::Reason;

/// Lists a module's rules as `name(argument: Type, …) => expression,`, each with its doc comment.
///
/// `?` in an expression hands a refusal to TypeScript as a `RefusalError`. `enums` names every enum
/// in an argument or result, at any depth; the build says which are missing.
macro_rules! rules {
    (
        enums: [$($enum:ty),* $(,)?],
        $($(#[doc = $doc:literal])* $name:ident($($argument:ident: $type:ty),* $(,)?) => $body:expr,)*
    ) => {
        pub fn list(visitor: &mut impl $crate::Visitor) {
            $(visitor.enumeration::<$enum>();)*
            $(visitor.rule(
                stringify!($name),
                &[$($doc),*],
                &[$(stringify!($argument)),*],
                |($($argument,)*): ($($type,)*)| Ok($body),
            );)*
        }
    };
}

mod exports;
mod market;
mod modragon;
mod pass;
mod shared;
mod stargrid;
mod zodiac;

pub const MODULES: [&str; 6] = ["shared", "zodiac", "stargrid", "modragon", "pass", "market"];

/// Shows `visitor` each rule of one of [`MODULES`].
pub fn list(module: &str, visitor: &mut impl Visitor) {
    match module {
        "shared" => shared::list(visitor),
        "zodiac" => zodiac::list(visitor),
        "stargrid" => stargrid::list(visitor),
        "modragon" => modragon::list(visitor),
        "pass" => pass::list(visitor),
        "market" => market::list(visitor),
        _ => {}
    }
}

/// Goes through a `rules!` list, to call one rule or to describe them all.
pub trait Visitor {
    fn enumeration<T: DeserializeOwned>(&mut self) {}

    fn rule<Arguments: DeserializeOwned, Output: Serialize + Deserialize<'static>>(
        &mut self,
        name: &str,
        docs: &[&str],
        parameters: &[&str],
        run: impl FnOnce(Arguments) -> Result<Output, Refused>,
    );
}

/// Kit's `Address` in TypeScript.
#[derive(PartialEq, Serialize, Deserialize)]
struct Address([u8; 32]);

#[derive(Serialize)]
pub struct Refused {
    code: u32,
    reason: &'static str,
    message: &'static str,
}

impl<R: Reason> From<R> for Refused {
    fn from(refusal: R) -> Self {
        Self { code: refusal.code(), reason: refusal.name(), message: refusal.message() }
    }
}
