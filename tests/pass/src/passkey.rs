//! A passkey that signs as a browser has one do.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use openssl::bn::{BigNum, BigNumContext};
use openssl::ec::{EcGroup, EcKey, EcPoint, PointConversionForm};
use openssl::ecdsa::EcdsaSig;
use openssl::error::ErrorStack;
use openssl::nid::Nid;
use openssl::pkey::Private;
use openssl::sha::sha256;
use pass::{Call, SECP256R1_PROGRAM, accounts, instruction};
use trine_harness::{Chain, Instruction, Pubkey};
use trine_rules::pass::owners::{Identity, OwnerKind};

use crate::owned::call;
use crate::{Pass, pack};

pub const SITE: &str = "play.example.com";
const INSTRUCTIONS_SYSVAR: Pubkey =
    Pubkey::from_str_const("Sysvar1nstructions1111111111111111111111111");

pub struct Passkey {
    key: EcKey<Private>,
    point: Vec<u8>,
}

/// What a passkey is about to sign. A test changes one field.
#[derive(Clone)]
pub struct Approval {
    pub program: Pubkey,
    pub pass: Pubkey,
    pub counter: u64,
    pub expires_at: i64,
    pub actions: Vec<[u8; 32]>,
    pub site: &'static str,
    pub flags: u8,
    pub kind: &'static str,
    pub cross_origin: bool,
}

impl Approval {
    /// The pass's next approval, of each list of instructions as one action.
    pub fn of(pass: &Pass, actions: &[&[Instruction]]) -> Self {
        let digest = |instructions: &&[Instruction]| {
            let (calls, table) = pack(pass.address, instructions);
            Call::digest(&calls, table.iter().map(|meta| meta.pubkey)).unwrap()
        };
        Self {
            program: pass::ID,
            pass: pass.address,
            counter: pass.state().counter,
            expires_at: pass.chain.now() + 120,
            actions: actions.iter().map(digest).collect(),
            site: SITE,
            flags: 0b101,
            kind: "webauthn.get",
            cross_origin: false,
        }
    }

    pub fn approve(&self) -> Instruction {
        let Self { pass, counter, expires_at, actions, .. } = self.clone();
        let keys = pass::seeds::keys(&pass);
        let client_data_end = self.client_data_end().into();
        call(
            accounts::Approve { pass, keys, instructions: INSTRUCTIONS_SYSVAR },
            instruction::Approve { counter, expires_at, actions, client_data_end },
        )
    }

    fn client_data_end(&self) -> String {
        format!(r#","origin":"https://{}","crossOrigin":{}}}"#, self.site, self.cross_origin)
    }

    /// Written out here, and not taken from the rules, so that the tests pin the format.
    fn message(&self) -> Vec<u8> {
        let parts: [&[u8]; 6] = [
            b"trine pass approval",
            self.program.as_ref(),
            self.pass.as_ref(),
            &self.counter.to_le_bytes(),
            &self.expires_at.to_le_bytes(),
            self.actions.as_flattened(),
        ];
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(sha256(&parts.concat()));
        let (kind, end) = (self.kind, self.client_data_end());
        let client_data = format!(r#"{{"type":"{kind}","challenge":"{challenge}"{end}"#);
        let hashes = [self.site, &client_data].map(|text| sha256(text.as_bytes()));
        [&hashes[0][..], &[self.flags, 0, 0, 0, 0], &hashes[1]].concat()
    }
}

impl Passkey {
    pub fn new(chain: &Chain) -> Self {
        Self::from_secret(&chain.random_bytes()).unwrap()
    }

    fn from_secret(secret: &[u8]) -> Result<Self, ErrorStack> {
        let group = EcGroup::from_curve_name(Nid::X9_62_PRIME256V1)?;
        let (secret, mut context) = (BigNum::from_slice(secret)?, BigNumContext::new()?);
        let mut public = EcPoint::new(&group)?;
        public.mul_generator2(&group, &secret, &mut context)?;
        Ok(Self {
            point: public.to_bytes(&group, PointConversionForm::COMPRESSED, &mut context)?,
            key: EcKey::from_private_components(&group, &secret, &public)?,
        })
    }

    pub fn identity(&self) -> Identity {
        let (parity, id) = (self.point[0], self.point[1..].try_into().unwrap());
        Identity { kind: OwnerKind::Passkey, id, parity, site: sha256(SITE.as_bytes()) }
    }

    /// The precompile's instruction.
    pub fn sign(&self, approval: &Approval) -> Instruction {
        let (message, here) = (approval.message(), u16::MAX);
        let header = [1, 49, here, 16, here, 113, message.len() as u16, here].map(u16::to_le_bytes);
        let signature = self.low_signature(&message).unwrap();
        let data = [header.as_flattened(), &self.point, &signature, &message].concat();
        Instruction { program_id: SECP256R1_PROGRAM, accounts: Vec::new(), data }
    }

    /// The precompile's instruction, and the pass's.
    pub fn approve(&self, approval: &Approval) -> [Instruction; 2] {
        [self.sign(approval), approval.approve()]
    }

    fn low_signature(&self, message: &[u8]) -> Result<Vec<u8>, ErrorStack> {
        let signature = EcdsaSig::sign(&sha256(message), &self.key)?;
        let (mut order, mut context) = (BigNum::new()?, BigNumContext::new()?);
        self.key.group().order(&mut order, &mut context)?;
        let low = (&order - signature.s()).min(signature.s().to_owned()?);
        Ok([signature.r().to_vec_padded(32)?, low.to_vec_padded(32)?].concat())
    }
}
