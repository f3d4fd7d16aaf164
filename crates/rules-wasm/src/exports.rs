//! What the SDK calls. It writes a request at [`reserve`], runs [`call`], and reads [`answer`].
//!
//! A request is the module, the rule and its encoded arguments, with a space after each name. The
//! answer is an encoded `Result`.

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Refused, Visitor};

struct Call<'a> {
    name: &'a str,
    arguments: &'a [u8],
    answer: Option<Vec<u8>>,
}

impl Visitor for Call<'_> {
    fn rule<Arguments: DeserializeOwned, Output: Serialize>(
        &mut self,
        name: &str,
        _: &[&str],
        _: &[&str],
        run: impl FnOnce(Arguments) -> Result<Output, Refused>,
    ) {
        if name == self.name {
            let arguments = bcs::from_bytes(self.arguments).ok();
            self.answer = arguments.and_then(|arguments| bcs::to_bytes(&run(arguments)).ok());
        }
    }
}

/// The SDK checks its input against this same build's description, so no request is malformed.
fn respond(request: &[u8]) -> Option<Vec<u8>> {
    let mut parts = request.splitn(3, |&byte| byte == b' ');
    let (module, name) = (str::from_utf8(parts.next()?).ok()?, str::from_utf8(parts.next()?).ok()?);
    let mut call = Call { name, arguments: parts.next()?, answer: None };
    crate::list(module, &mut call);
    call.answer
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
        *buffer = respond(buffer).expect("a request is well formed");
        buffer.len()
    })
}

/// Where the answer begins.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
