//! Named reasons for refusing an action.
//!
//! A program can have only one error enum, and it must be declared in the program's own crate to
//! reach the IDL. So each list of refusals is a macro that hands itself to another macro: here it
//! becomes a `Refusal`, and in a program it becomes the Anchor error enum.
//!
//! A refusal's code is its place in its list. Add to the end, and never remove or reorder.

/// The code of the first refusal that all games share.
pub const SHARED_CODES_FROM: u32 = 6000;
/// The code of a game's first own refusal.
pub const GAME_CODES_FROM: u32 = 7000;

pub type Result<T> = core::result::Result<T, Refusal>;

/// What a client is told about a refusal.
pub trait Reason: Copy {
    fn code(self) -> u32;
    fn name(self) -> &'static str;
    fn message(self) -> &'static str;
}

/// Refuses unless `condition` holds.
#[inline]
pub fn ensure<R>(condition: bool, refusal: R) -> core::result::Result<(), R> {
    if condition { Ok(()) } else { Err(refusal) }
}

/// Calls `then! { args shared { Name: "message", … } }` with the refusals that all games share.
#[macro_export]
macro_rules! shared_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* shared {
        Overflow: "The amount is too large. Try a smaller one.",
        Paused: "The game is paused. Claims and withdrawals still work; try this again later.",
        PriceAboveLimit: "The price is now above the limit that you signed. Get a new quote.",

        NotUpgradeAuthority: "Only the program's upgrade authority can set the game up.",
        NotAuthority: "Only the game's authority can do this.",
        NotNominated: "This wallet has not been nominated as the game's authority.",
        SettingsNotDue: "The announced settings cannot apply until their delay has passed.",
        DelayOutOfBounds: "The settings delay must be from 1 minute to 30 days.",
        LeadOutOfBounds: "The beacon lead must be from 10 seconds to 10 minutes.",
        TimeScaleOutOfBounds: "The time scale must be from 1 to 1,440.",
        BadBaseUri: "The base URI must be at most 150 printable ASCII characters, with no spaces, and end in a slash.",
        WrongRentPayer: "Rent can only go back to the wallet that paid it.",

        RoundZero: "Rounds are numbered from 1.",
        CoordinateTooLarge: "A coordinate of the signature is not below the field's modulus.",
        PointOffCurve: "The signature is not a point on the curve.",
        PointAtInfinity: "The signature is the point at infinity.",
        WrongHint: "A hint does not fit this round. Compute the hints again.",
        WrongSignature: "This is not the beacon's signature for this round.",

        BadProvider: "A beacon needs a key, a genesis time and a period of at most an hour; Switchboard needs one of its own program ids.",
        WrongProvider: "This is not the randomness provider that applies here.",
        WrongProviderKind: "This step belongs to the other kind of randomness provider.",
        NoDraw: "This account has no pending draw.",
        DrawNotDue: "The draw is not due yet. Wait for its time.",
        DrawNotFulfilled: "The draw's randomness has not arrived. Post its round, or wait for the oracle.",
        WrongRound: "This is not the round that the draw is bound to.",
        DrawNotSooner: "That would not bring the draw forward.",
        DrawAlreadyBound: "The draw already has its randomness account.",
        DrawNotBound: "The draw is not waiting on a randomness account.",
        DrawCannotMove: "A draw moves to a new provider only after its own has been silent for 7 days.",
        NotOracleOperator: "Only the oracle operator can bind a draw, to an account that it controls.",
        NotSwitchboardAccount: "This is not a randomness account of the Switchboard program.",
        WrongQueue: "The randomness account is on another Switchboard queue.",
        RandomnessNotFresh: "Commit the randomness account in the same transaction that binds it.",
        RandomnessAlreadyRevealed: "The randomness account has already been revealed. Commit a new one.",
        WrongRandomnessAccount: "This is not the randomness account that the draw is bound to.",
        RandomnessRecommitted: "The randomness account was committed again after it was bound.",
        RandomnessNotRevealed: "The randomness account has not been revealed yet.",

        MintTooManyDecimals: "A mint may have at most 9 decimals.",
        MintHasTransferFee: "A mint with a transfer fee cannot be used.",
        MintHasTransferHook: "A mint with a transfer hook cannot be used.",
        MintHasPermanentDelegate: "A mint with a permanent delegate cannot be used.",
        MintNotTransferable: "A mint whose tokens cannot be transferred cannot be used.",
        MintHasCloseAuthority: "A mint that can be closed cannot be used.",
        MintHasDefaultState: "A mint that sets a default account state cannot be used.",
        MintIsPausable: "A mint that can be paused cannot be used.",
        MintHasScaledAmounts: "A mint with interest or scaled amounts cannot be used.",
        MintHasConfidentialTransfers: "A mint with confidential transfers cannot be used.",
        MintHasUnknownExtension: "The mint has a Token-2022 extension that is not supported.",

        WrongAddress: "An account is not at the address that this action derives for it.",
        NotNftHolder: "This wallet does not hold the NFT.",
        NotInCollection: "The NFT is not a verified member of this game's collection.",

        DrawNotExpired: "A draw expires 30 days after it was due. Settle it, or wait until then.",
        NotDrawOwner: "Only its owner can give up this draw for its worst result.",
        RandomnessTooLate: "The provider's randomness would come less than 7 days before this draw expires. Wait for a pending draw to expire; a new one needs the studio to name a working provider.",
        ProviderInFuture: "This beacon's schedule cannot be real: its genesis, or a round that it has published, is in the future. Check its genesis time and period.",

        BadCollectionName: "A collection's name must be one line of at most 32 bytes.",
        BadCollectionSymbol: "A collection's symbol must be at most 10 printable ASCII characters, with no spaces.",
        RoyaltyOutOfBounds: "A royalty must be at most 1,000 basis points (10%).",
        RoyaltyNeedsRecipient: "A royalty above 0 needs a recipient.",
        CollectionExists: "The collection already exists, so announce this change and wait for the settings delay.",
        BadPauseReason: "A pause's reason must be one line of 1 to 200 bytes.",
    } } };
}

/// Implements `Display`, `Error` and the conversion to an Anchor error for a [`Reason`].
#[doc(hidden)]
#[macro_export]
macro_rules! refusal_conversions {
    ($refusal:ty) => {
        impl core::fmt::Display for $refusal {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str($crate::Reason::message(*self))
            }
        }

        impl core::error::Error for $refusal {}

        impl From<$refusal> for u32 {
            fn from(refusal: $refusal) -> u32 {
                $crate::Reason::code(refusal)
            }
        }

        #[cfg(feature = "anchor")]
        impl From<$refusal> for anchor_lang::error::Error {
            #[cold]
            #[inline(never)]
            fn from(refusal: $refusal) -> Self {
                Self::from(anchor_lang::error::AnchorError {
                    error_name: $crate::Reason::name(refusal).into(),
                    error_code_number: $crate::Reason::code(refusal),
                    error_msg: $crate::Reason::message(refusal).into(),
                    error_origin: None,
                    compared_values: None,
                })
            }
        }
    };
}

macro_rules! shared_refusal {
    (shared { $($name:ident: $message:tt,)* }) => {
        /// A refusal that any of the games can give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            $(#[doc = $message] $name,)*
        }

        impl Reason for Refusal {
            fn code(self) -> u32 {
                SHARED_CODES_FROM + self as u32
            }

            fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$(stringify!($name),)*];
                NAMES[self as usize]
            }

            fn message(self) -> &'static str {
                const MESSAGES: &[&str] = &[$($message,)*];
                MESSAGES[self as usize]
            }
        }
    };
}

shared_refusals!(shared_refusal {});
refusal_conversions!(Refusal);

/// Declares a game's `Refusal` and `Result` from its list, which has the form of
/// [`shared_refusals!`] with `game` in place of `shared`.
#[doc(hidden)]
#[macro_export]
macro_rules! game_refusal {
    (game { $($name:ident: $message:tt,)* }) => {
        pub type Result<T> = core::result::Result<T, Refusal>;

        /// A refusal that this game can give.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            Shared($crate::Refusal),
            $(#[doc = $message] $name,)*
        }

        impl $crate::Reason for Refusal {
            fn code(self) -> u32 {
                enum Place { $($name,)* }
                match self {
                    Self::Shared(shared) => shared.code(),
                    $(Self::$name => $crate::GAME_CODES_FROM + Place::$name as u32,)*
                }
            }

            fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$(stringify!($name),)*];
                match self {
                    Self::Shared(shared) => shared.name(),
                    _ => NAMES[(self.code() - $crate::GAME_CODES_FROM) as usize],
                }
            }

            fn message(self) -> &'static str {
                const MESSAGES: &[&str] = &[$($message,)*];
                match self {
                    Self::Shared(shared) => shared.message(),
                    _ => MESSAGES[(self.code() - $crate::GAME_CODES_FROM) as usize],
                }
            }
        }

        impl From<$crate::Refusal> for Refusal {
            fn from(shared: $crate::Refusal) -> Self {
                Self::Shared(shared)
            }
        }

        $crate::refusal_conversions!(Refusal);
    };
}
