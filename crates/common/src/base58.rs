//! An address as text. The `five8` crate, which `Pubkey`'s `Display` calls, takes about 5,400
//! compute units more for each URI in the bench, and that puts `zodiac.hatch` over its budget.

use anchor_lang::prelude::Pubkey;

const ALPHABET: &[u8; 58] = b"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
/// The most digits whose value leaves room in a `u64` for the next 32-bit limb.
const GROUP_DIGITS: usize = 5;
const GROUP: u64 = 58u64.pow(GROUP_DIGITS as u32);
/// Whole groups that hold the longest address, which has 44 digits.
const DIGITS: usize = 9 * GROUP_DIGITS;

pub fn encode(address: &Pubkey) -> String {
    let bytes = address.as_array();
    let words = bytes.as_chunks().0;
    let mut limbs: [u64; 8] = std::array::from_fn(|at| u32::from_be_bytes(words[at]).into());
    let mut text = [0; DIGITS];
    for group in text.as_chunks_mut::<GROUP_DIGITS>().0.iter_mut().rev() {
        let mut rest = 0;
        for limb in &mut limbs {
            let dividend = rest << 32 | *limb;
            (*limb, rest) = (dividend / GROUP, dividend % GROUP);
        }
        for digit in group.iter_mut().rev() {
            *digit = ALPHABET[(rest % 58) as usize];
            rest /= 58;
        }
    }
    // Base58 keeps one leading zero digit for each leading zero byte.
    let zero_digits = text.iter().take_while(|&&digit| digit == ALPHABET[0]).count();
    let zero_bytes = bytes.iter().take_while(|&&byte| byte == 0).count();
    String::from_utf8(text[zero_digits - zero_bytes..].to_vec()).expect("the alphabet is ASCII")
}

#[cfg(test)]
mod tests {
    use solana_sha256_hasher::hash;

    use super::*;

    #[test]
    fn agrees_with_display_after_any_number_of_leading_zeros() {
        let random = (0..2_000u32).map(|seed| hash(&seed.to_le_bytes()).to_bytes());
        for bytes in random.chain([[1; 32], [57; 32], [58; 32], [255; 32]]) {
            for zeros in 0..=32 {
                let mut bytes = bytes;
                bytes[..zeros].fill(0);
                let address = Pubkey::new_from_array(bytes);
                assert_eq!(encode(&address), address.to_string());
            }
        }
    }
}
