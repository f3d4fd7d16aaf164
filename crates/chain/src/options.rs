use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use solana_pubkey::Pubkey;

pub const USAGE: &str = "\
Runs an offline Solana chain on 127.0.0.1, until SIGINT, SIGTERM or the end of stdin.
When it is ready, it prints one line: {\"rpcUrl\": …, \"wsUrl\": …}

Usage: trine-chain [OPTIONS]

Options:
      --port PORT             JSON-RPC port [default: 0, any free port]
      --ws-port PORT          WebSocket port [default: the one after --port]
      --program ADDRESS=FILE  Load an upgradeable program; repeat for more
      --authority ADDRESS     The programs' upgrade authority [default: none]
      --slot-ms MILLISECONDS  Length of a slot [default: 400]
  -h, --help                  Print help";

pub struct Options {
    /// Zero asks for any free port.
    pub port: u16,
    pub ws_port: Option<u16>,
    pub programs: Vec<Program>,
    pub authority: Option<Pubkey>,
    pub slot_ms: u64,
}

pub struct Program {
    pub address: Pubkey,
    pub file: PathBuf,
}

impl Options {
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let mut options =
            Self { port: 0, ws_port: None, programs: Vec::new(), authority: None, slot_ms: 400 };
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            let (flag, value) = match argument.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (argument.as_str(), arguments.next().map(String::as_str)),
            };
            match flag {
                "--port" => options.port = parse(flag, value, "a port")?,
                "--ws-port" => options.ws_port = Some(parse(flag, value, "a port")?),
                "--program" => options.programs.push(parse(flag, value, "ADDRESS=FILE")?),
                "--authority" => options.authority = Some(parse(flag, value, "an address")?),
                "--slot-ms" => options.slot_ms = parse(flag, value, "a number")?,
                _ => bail!("there is no option {flag}; see --help"),
            }
        }
        ensure!(options.slot_ms > 0, "--slot-ms must be at least 1");
        Ok(options)
    }
}

fn parse<T: FromStr>(flag: &str, value: Option<&str>, expected: &str) -> Result<T> {
    let value = value.with_context(|| format!("{flag} needs {expected}"))?;
    value.parse().ok().with_context(|| format!("{flag} needs {expected}, not \"{value}\""))
}

impl FromStr for Program {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (address, file) = text.split_once('=').ok_or(())?;
        Ok(Self { address: address.parse().map_err(drop)?, file: file.into() })
    }
}
