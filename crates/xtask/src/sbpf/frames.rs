//! How much of its stack frame each function uses, read from the compiled code.

use std::cmp::Reverse;
use std::fmt;

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};

const FRAME_BYTES: u32 = 4096;
/// A quarter stays free, because Anza's compiler lays out the same function differently.
const BUDGET_BYTES: u32 = FRAME_BYTES / 4 * 3;

const FRAME_POINTER: u8 = 10;
const CLASS_MASK: u8 = 0x07;
const CLASS_LOAD: u8 = 0x01;
const CLASS_STORE_CONSTANT: u8 = 0x02;
const CLASS_STORE: u8 = 0x03;
const ADD_CONSTANT: u8 = 0x07;
const MOVE: u8 = 0xbf;

pub struct Frame {
    function: String,
    bytes: u32,
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {FRAME_BYTES} bytes in {}", self.bytes, self.function)
    }
}

/// The frame of every function in a BPF object file, deepest first.
pub fn measure(object: &[u8]) -> Result<Vec<Frame>> {
    let file = object::File::parse(object)?;
    let mut frames = Vec::new();
    for symbol in file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text) {
        let Some(section) = symbol.section_index() else {
            continue;
        };
        let code = file.section_by_index(section)?.data_range(symbol.address(), symbol.size())?;
        frames.push(Frame {
            function: format!("{:#}", rustc_demangle::demangle(symbol.name()?)),
            bytes: depth(code.context("a function lies outside its section")?),
        });
    }
    ensure!(!frames.is_empty(), "the compiled program has no functions");
    frames.sort_by_key(|frame| Reverse(frame.bytes));
    Ok(frames)
}

pub fn check_headroom(frames: &[Frame]) -> Result<()> {
    let deep = frames.iter().filter(|frame| frame.bytes > BUDGET_BYTES);
    let list: String = deep.map(|frame| format!("\n  {frame}")).collect();
    ensure!(
        list.is_empty(),
        "less than 25% of a stack frame is free (the limit is {BUDGET_BYTES} bytes). Box large \
         accounts and values, or move work into an #[inline(never)] function:{list}"
    );
    Ok(())
}

/// The furthest that code reaches below the frame pointer: by a load or store, or by taking a
/// local's address, which LLVM does with a move and then an add.
fn depth(code: &[u8]) -> u32 {
    let mut lowest = 0;
    let mut just_copied_to = None;
    for &[opcode, registers, o0, o1, constant @ ..] in code.as_chunks::<8>().0 {
        let (destination, source) = (registers & 0x0f, registers >> 4);
        let offset = i32::from(i16::from_le_bytes([o0, o1]));
        lowest = lowest.min(match opcode & CLASS_MASK {
            CLASS_LOAD if source == FRAME_POINTER => offset,
            CLASS_STORE | CLASS_STORE_CONSTANT if destination == FRAME_POINTER => offset,
            _ if opcode == ADD_CONSTANT && just_copied_to == Some(destination) => {
                i32::from_le_bytes(constant)
            }
            _ => 0,
        });
        just_copied_to = (opcode == MOVE && source == FRAME_POINTER).then_some(destination);
    }
    lowest.unsigned_abs()
}
