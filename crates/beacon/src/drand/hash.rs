//! `hash_to_field` of RFC 9380, section 5, with `expand_message_xmd` over Keccak-256.

use solana_keccak_hasher::hashv;

use super::field::Fp;

const DOMAIN: &[u8] = b"BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_";
const KECCAK_BLOCK_BYTES: usize = 136;
const EXPANDED_BYTES: u16 = 96;

pub fn to_field(round: u64) -> [Fp; 2] {
    let message = hashv(&[&round.to_be_bytes()]).to_bytes();
    let b0 = tagged_hash(&[0; KECCAK_BLOCK_BYTES], &header(&message), 0);
    let b1 = tagged_hash(&[], &b0, 1);
    let b2 = tagged_hash(&[], &xor(&b0, &b1), 2);
    let b3 = tagged_hash(&[], &xor(&b0, &b2), 3);

    let (mut first, mut second) = ([0; 48], [0; 48]);
    first[..32].copy_from_slice(&b1);
    first[32..].copy_from_slice(&b2[..16]);
    second[..16].copy_from_slice(&b2[16..]);
    second[16..].copy_from_slice(&b3);
    [Fp::from_wide_bytes(&first), Fp::from_wide_bytes(&second)]
}

fn header(message: &[u8; 32]) -> [u8; 34] {
    let mut header = [0; 34];
    header[..32].copy_from_slice(message);
    header[32..].copy_from_slice(&EXPANDED_BYTES.to_be_bytes());
    header
}

fn tagged_hash(padding: &[u8], data: &[u8], block: u8) -> [u8; 32] {
    hashv(&[padding, data, &[block], DOMAIN, &[DOMAIN.len() as u8]]).to_bytes()
}

fn xor(a: &[u8; 32], b: &[u8; 32]) -> [u8; 32] {
    let word = |bytes: &[u8; 32], at: usize| u64::from_ne_bytes(bytes.as_chunks().0[at]);
    let mut mixed = [0; 32];
    for (at, chunk) in mixed.as_chunks_mut().0.iter_mut().enumerate() {
        *chunk = (word(a, at) ^ word(b, at)).to_ne_bytes();
    }
    mixed
}
