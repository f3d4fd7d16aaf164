//! Operations on integers and bytes that the VM has no single instruction for. The same source is
//! compiled for the VM and for the host, so any difference in a result is the toolchain's.

/// `None` stands for an overflow or a zero divisor.
pub type Operation = fn(u128, u128) -> Option<u128>;

pub const OPERATIONS: &[(&str, Operation)] = &[
    ("u128 xor", |a, b| Some(a ^ b)),
    ("u128 wrapping_mul", |a, b| Some(a.wrapping_mul(b))),
    ("u128 checked_mul", u128::checked_mul),
    ("u128 div", u128::checked_div),
    ("u128 rem", u128::checked_rem),
    ("u128 add", u128::checked_add),
    ("u128 sub", u128::checked_sub),
    ("u128 shl", |a, b| Some(a.wrapping_shl(b as u32))),
    ("u128 shr", |a, b| Some(a.wrapping_shr(b as u32))),
    ("u128 div constant", |a, _| Some(a / 10_000)),
    ("u128 rem constant", |a, _| Some(a % 1_000_000_000_000_000_003)),
    ("u128 isqrt", |a, _| Some(a.isqrt())),
    ("u128 leading_zeros", |a, _| Some(a.leading_zeros().into())),
    ("u128 trailing_zeros", |a, _| Some(a.trailing_zeros().into())),
    ("u128 swap_bytes", |a, _| Some(a.swap_bytes())),
    ("i128 wrapping_mul", |a, b| Some((a as i128).wrapping_mul(b as i128) as u128)),
    ("i128 checked_mul", |a, b| Some((a as i128).checked_mul(b as i128)? as u128)),
    ("i128 div", |a, b| Some((a as i128).checked_div(b as i128)? as u128)),
    ("i128 rem", |a, b| Some((a as i128).checked_rem(b as i128)? as u128)),
    ("i128 shr", |a, b| Some((a as i128).wrapping_shr(b as u32) as u128)),
    ("u64 widening mul", |a, b| Some(u128::from(a as u64) * u128::from(b as u64))),
    ("u64 checked_mul", |a, b| Some((a as u64).checked_mul(b as u64)?.into())),
    ("u64 div constant", |a, _| Some((a as u64 / 10_000).into())),
    ("i64 checked_mul", |a, b| Some((a as i64).checked_mul(b as i64)? as u128)),
    ("i64 div", |a, b| Some((a as i64).checked_div(b as i64)? as u128)),
    ("i64 rem", |a, b| Some((a as i64).checked_rem(b as i64)? as u128)),
    ("i64 div constant", |a, _| Some((a as i64 / 86_400) as u128)),
    ("i64 rem_euclid", |a, b| Some((a as i64).checked_rem_euclid(b as i64)? as u128)),
    ("i32 checked_mul", |a, b| Some((a as i32).checked_mul(b as i32)? as u128)),
    ("i32 wrapping_mul", |a, b| Some((a as i32).wrapping_mul(b as i32) as u32 as u128)),
    ("i32 add", |a, b| Some((a as i32).checked_add(b as i32)? as u128)),
    ("i32 div", |a, b| Some((a as i32).checked_div(b as i32)? as u128)),
    ("i32 rem", |a, b| Some((a as i32).checked_rem(b as i32)? as u128)),
    ("i16 div", |a, b| Some((a as i16).checked_div(b as i16)? as u128)),
    ("i8 rem", |a, b| Some((a as i8).checked_rem(b as i8)? as u128)),
    // The VM has sign-extended these results in some versions, and LLVM counts on zeros.
    ("u32 wrapping_add", |a, b| Some((a as u32).wrapping_add(b as u32).into())),
    ("u32 wrapping_sub", |a, b| Some((a as u32).wrapping_sub(b as u32).into())),
    ("u32 wrapping_mul", |a, b| Some((a as u32).wrapping_mul(b as u32).into())),
    ("u32 div", |a, b| Some((a as u32).checked_div(b as u32)?.into())),
    ("address eq", |a, b| Some((near::<32>(a, b).0 == near::<32>(a, b).1).into())),
    ("address cmp", |a, b| Some(near::<32>(a, b).0.cmp(&near::<32>(a, b).1) as u128)),
    ("bytes cmp", |a, b| {
        let ((left, right), length) = (near::<48>(a, b), (a % 49) as usize);
        Some(left[..length].cmp(&right[..length]) as u128)
    }),
    ("bytes copy", |a, b| {
        let (mut bytes, length) = (a.to_le_bytes(), (b % 17) as usize);
        bytes[16 - length..].copy_from_slice(&b.to_le_bytes()[..length]);
        Some(u128::from_le_bytes(bytes))
    }),
];

/// These leave the check for overflow to the compiler. All but the first do their arithmetic inside
/// Rust's own library, which is built without it.
pub const UNGUARDED: &[(&str, Operation)] = &[
    ("plus", |a, b| Some((a as u64 + b as u64).into())),
    ("sum", |a, b| Some([a as u64, b as u64].iter().sum::<u64>().into())),
    ("product", |a, b| Some([a as u64, b as u64].iter().product::<u64>().into())),
    ("pow", |a, b| Some((a as u64).pow(b as u32).into())),
    ("add by trait", |a, b| Some(core::ops::Add::add(a as u64, &(b as u64)).into())),
    ("next_multiple_of", |a, b| Some((a as u64).next_multiple_of(b as u64).into())),
];

/// An instruction names one by its place here.
pub fn all() -> impl Iterator<Item = &'static (&'static str, Operation)> {
    OPERATIONS.iter().chain(UNGUARDED)
}

/// Bytes from `a`, and a copy in which `b` may have changed two. They can be in one word, where
/// only the first decides the order.
fn near<const N: usize>(a: u128, b: u128) -> ([u8; N], [u8; N]) {
    let (source, [place, step, first, second, ..]) = (a.to_le_bytes(), b.to_le_bytes());
    let left: [u8; N] = core::array::from_fn(|at| source[at % 16]);
    let (mut right, place) = (left, usize::from(place));
    right[place % N] ^= first;
    right[(place + usize::from(step % 8)) % N] ^= second;
    (left, right)
}

/// A result's bytes: whether there is a value, then the value.
pub type Encoded = [u8; 17];

pub fn encode(result: Option<u128>) -> Encoded {
    let mut bytes = [result.is_some().into(); 17];
    bytes[1..].copy_from_slice(&result.unwrap_or(0).to_le_bytes());
    bytes
}

#[cfg(target_os = "solana")]
mod program {
    use solana_program_entrypoint::{ProgramResult, entrypoint};

    entrypoint!(process);

    /// The data is an operation's index, then pairs of operands. The results are the return data.
    fn process<P, A>(_program: P, _accounts: A, data: &[u8]) -> ProgramResult {
        let (_, operation) = super::all().nth(data[0].into()).expect("an operation");
        let pairs = data[1..].as_chunks::<16>().0.as_chunks::<2>().0;
        let results: Vec<_> = pairs
            .iter()
            .map(|[a, b]| {
                super::encode(operation(u128::from_le_bytes(*a), u128::from_le_bytes(*b)))
            })
            .collect();
        solana_cpi::set_return_data(results.as_flattened());
        Ok(())
    }
}
