//! The only instructions that a session can be given.
//!
//! A cap bounds what leaves the pass's own accounts, and says nothing of what a game holds for it.
//! So an instruction belongs here only if it:
//!
//! - pays and returns things to its signer alone, or at a price and to a place that the game sets;
//! - never sells, burns or gives up an NFT, an egg, a planet or a draw;
//! - calls no program of the sender's choosing, which would receive the pass's signature.
//!
//! A session stores places in these lists. Add to the end, and never remove or reorder.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum GameKind {
    Zodiac,
    Stargrid,
    Modragon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Everyday {
    pub name: &'static str,
    pub discriminator: [u8; 8],
    /// It may move one NFT from the pass into the game's escrow.
    pub escrows: bool,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Zodiac, Self::Stargrid, Self::Modragon];

    pub const fn everyday(self) -> &'static [Everyday] {
        match self {
            Self::Zodiac => ZODIAC,
            Self::Stargrid => STARGRID,
            Self::Modragon => MODRAGON,
        }
    }

    /// One bit for each of its everyday instructions.
    pub const fn all_instructions(self) -> u64 {
        (1 << self.everyday().len()) - 1
    }
}

const fn plays(name: &'static str, discriminator: u64) -> Everyday {
    Everyday { name, discriminator: discriminator.to_be_bytes(), escrows: false }
}

const fn escrows(name: &'static str, discriminator: u64) -> Everyday {
    Everyday { escrows: true, ..plays(name, discriminator) }
}

const ZODIAC: &[Everyday] = &[
    plays("post_round", 0xdf5a_10f1_c39c_58cf),
    plays("close_round", 0x950e_5158_e6e2_ea25),
    plays("open_player", 0x52fc_90bf_50c5_579d),
    plays("buy_props", 0x1ce9_a235_f3ed_ca7d),
    plays("claim_credit", 0xbef2_ac4f_1d52_16a3),
    plays("claim_airdrop", 0x8932_7a6f_59fe_0814),
    plays("incubate", 0x04d1_11e5_7bea_0ea6),
    plays("use_cradle", 0x492e_02e9_090e_3c58),
    plays("hatch_egg", 0x60d5_a4d9_cf5a_3155),
    plays("open_lot", 0xd05c_7ac5_ef54_b6a8),
    plays("bid", 0xc738_5526_92f3_259e),
    plays("close_lot", 0x01eb_9edf_1b54_a8eb),
    plays("drink", 0xbf76_9bc5_8246_2c10),
    plays("upgrade", 0xefee_394a_cd57_a51a),
    escrows("join_field", 0xd706_72de_bb84_c4e3),
    plays("shield", 0xdcc6_fdf6_e754_9362),
    plays("make_challenge", 0xfb51_3985_160d_cf9c),
    plays("leave_field", 0x9c37_42a1_cc2e_cc7c),
    plays("finish_leaving", 0x553a_47c7_1b67_70c8),
    plays("claim_mining", 0xde24_407b_2011_db08),
    plays("claim_past_mining", 0x2a3b_5d8c_5c16_d180),
];

const STARGRID: &[Everyday] = &[
    plays("post_round", 0xdf5a_10f1_c39c_58cf),
    plays("close_round", 0x950e_5158_e6e2_ea25),
    plays("create_driver", 0x6d84_3d37_7ddc_90f5),
    plays("stake_liquidity", 0xd0ed_3dfd_600b_859c),
    plays("mint_counter", 0xe3de_932f_d7cb_5535),
    plays("unstake_by_level", 0x608d_a598_7fcc_a558),
    plays("unstake_by_time", 0x87c6_71cb_cfaf_fa10),
    escrows("log_in", 0xc7c4_bfcf_ff11_9033),
    plays("prepay", 0xc5f4_c4b0_570b_26f9),
    plays("choose_planet", 0x4104_c7bb_b692_591c),
    plays("withdraw", 0xb712_469c_946d_a122),
    plays("improve_counter", 0x92ad_c7e4_7e47_a4ff),
    plays("move_counter", 0x65a7_38d9_e7f2_2432),
    plays("jump", 0x7312_dd58_a6e6_db20),
    plays("found_planet", 0x757a_f131_fc9b_f1cf),
    plays("mark_planet", 0x059e_0b83_07d2_d1ae),
    plays("set_trust", 0x7e78_421e_df6d_9e59),
    plays("decline_trust", 0x7871_3197_5d19_bd83),
    plays("start_attack", 0x1a2d_ef72_0794_c407),
    plays("log_out", 0x50ba_503a_d55e_5b8f),
    plays("reclaim_counter", 0x3c57_7d02_9108_e7f5),
];

const MODRAGON: &[Everyday] = &[
    plays("post_round", 0xdf5a_10f1_c39c_58cf),
    plays("close_round", 0x950e_5158_e6e2_ea25),
    plays("open_player", 0x52fc_90bf_50c5_579d),
    plays("close_player", 0xe1e3_cc3f_207a_3ae3),
    plays("buy_egg", 0x83c7_c611_6601_d03c),
    escrows("station", 0xde21_45af_19d6_963f),
    plays("recall", 0x7470_65bf_83e6_5354),
    plays("claim", 0x3ec6_d6c1_d59f_6cd2),
    plays("level_up", 0x8040_c574_e281_77ea),
    plays("star_up", 0x31d4_e2ec_0210_17df),
    plays("breed", 0xd7a6_3059_d1cd_7d0b),
    plays("lay", 0x0c61_fd97_fcc9_4181),
];
