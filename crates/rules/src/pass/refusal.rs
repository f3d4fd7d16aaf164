/// Calls `then! { args game { Name: "message", … } }` with the pass's own refusals.
///
/// A refusal's code is its place in this list. Add to the end, and never remove or reorder.
#[macro_export]
macro_rules! pass_refusals {
    ($($then:ident)::+ { $($args:tt)* }) => { $($then)::+! { $($args)* game {
        NotPassOwner: "This key is not an owner of the pass. Sign with one that is.",
        BadOwner: "This key cannot own a pass.",
        AlreadyOwner: "This key already owns the pass.",
        TooManyOwners: "A pass has at most 6 owners. Remove one first.",
        LastOwner: "The last owner cannot be removed. Add another first.",

        NoPasskeySignature: "The passkey's signature must be the instruction just before its approval.",
        BadPrecompileOffsets: "The signature's instruction must hold one key, signature and message, in its own data and in that order.",
        WrongSite: "The passkey signed on another site.",
        UserNotVerified: "The passkey did not check who you are. Use its PIN, fingerprint or face.",
        WrongChallenge: "The passkey signed something else: another pass, action, program or time.",
        SignatureReplayed: "This passkey signature is used or out of turn. Sign again.",
        ApprovalExpired: "The passkey's approval has expired. Sign again.",
        ApprovalTooLong: "A passkey's approval lasts at most 10 minutes.",
        TooManyApprovals: "One passkey signature approves at most 6 actions.",
        NotApproved: "No passkey has approved this action, or it has already run.",

        BadCall: "A call names an account that the transaction does not list.",
        PassChanged: "This would turn the pass into an account that can no longer pay or sign.",

        BadSessionLength: "A session must end in the future, within 30 days.",
        BadGrant: "A session can be given only a game's everyday instructions, and each program once.",
        BadCaps: "A session has at most 24 token caps, and one for each token.",
        SessionRevoked: "This session has been revoked, or was never opened. Open a new one.",
        SessionExpired: "This session has expired. Open a new one.",
        SessionStillOpen: "Only an owner or the session's own key can end a session before it expires.",
        NeedsOwner: "A session cannot do this. An owner of the pass must approve it.",
        SolCapExceeded: "This would pass the session's cap on SOL. An owner must approve it, or open a new session.",
        TokenCapExceeded: "This would pass the session's cap on a token. An owner must approve it, or open a new session.",
        TokenAccountChanged: "A session cannot close a token account, or change who controls one.",
        NotAssociatedAccount: "A session can receive only into the pass's associated token account.",
        DelegatedTokens: "A session cannot use tokens that another wallet has delegated to the pass.",
    } } };
}

pass_refusals!(crate::game_refusal {});
