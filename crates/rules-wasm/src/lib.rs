//! The games' rules as a WebAssembly module with no imports, so it needs no binding generator.
//!
//! The SDK writes `[module, rule, [arguments]]` as JSON at [`reserve`], runs [`call`], and reads
//! the answer at [`answer`]. A game exposes its rules with one [`rules!`] list, and the SDK gives
//! each its TypeScript type in that game's `rules.ts`.

use std::cell::RefCell;

use serde_json::{Value, json};
use trine_rules::Reason;

/// Declares a module's rules as `name(argument: Type, …) => expression,`.
///
/// Arguments and results cross as [`wire`] describes. `?` in an expression hands a refusal to
/// TypeScript as a `RefusalError`.
macro_rules! rules {
    ($($name:ident($($argument:ident: $type:ty),* $(,)?) => $body:expr,)*) => {
        pub fn call(
            rule: &str,
            arguments: &[serde_json::Value],
        ) -> core::result::Result<serde_json::Value, $crate::Fault> {
            match (rule, arguments) {
                $((stringify!($name), [$($argument),*]) => {
                    $(let $argument: $type = $crate::wire::read(stringify!($argument), $argument)
                        .map_err($crate::Fault::Input)?;)*
                    $crate::wire::write(&$body).map_err($crate::Fault::Input)
                })*
                _ if [$(stringify!($name)),*].contains(&rule) => {
                    Err($crate::Fault::Input("the number of arguments is wrong".into()))
                }
                _ => Err($crate::Fault::Input("there is no such rule".into())),
            }
        }
    };
}

mod modragon;
mod shared;
mod stargrid;
mod wire;
mod zodiac;

fn dispatch(module: &str, rule: &str, arguments: &[Value]) -> Result<Value, Fault> {
    match module {
        "shared" => shared::call(rule, arguments),
        "modragon" => modragon::call(rule, arguments),
        "stargrid" => stargrid::call(rule, arguments),
        "zodiac" => zodiac::call(rule, arguments),
        _ => Err(Fault::Input("there is no such module".into())),
    }
}

enum Fault {
    /// A refusal's code, name and message.
    Refused(u32, &'static str, &'static str),
    Input(String),
}

impl<R: Reason> From<R> for Fault {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.code(), refusal.name(), refusal.message())
    }
}

fn respond(request: &[u8]) -> Value {
    let outcome = serde_json::from_slice::<(String, String, Vec<Value>)>(request)
        .map_err(|error| Fault::Input(error.to_string()))
        .and_then(|(module, rule, arguments)| dispatch(&module, &rule, &arguments));
    match outcome {
        Ok(value) => json!({ "value": value }),
        Err(Fault::Refused(code, reason, message)) => {
            json!({ "refusal": { "code": code, "reason": reason, "message": message } })
        }
        Err(Fault::Input(problem)) => json!({ "problem": problem }),
    }
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its answer, and returns the answer's length.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = respond(buffer).to_string().into_bytes();
        buffer.len()
    })
}

/// Where the answer begins.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
