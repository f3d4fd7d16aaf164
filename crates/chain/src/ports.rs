use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};

use crate::options::Options;

pub const HOST: Ipv4Addr = Ipv4Addr::LOCALHOST;
const FREE_PAIR_ATTEMPTS: usize = 20;

/// The RPC's port and the WebSocket's, both free a moment ago.
pub fn choose(options: &Options) -> Result<(u16, u16)> {
    let retries = if options.port == 0 { FREE_PAIR_ATTEMPTS } else { 0 };
    (0..retries).find_map(|_| try_pair(options).ok()).map_or_else(|| try_pair(options), Ok)
}

fn try_pair(options: &Options) -> Result<(u16, u16)> {
    let rpc = bind(options.port, "--port")?;
    let port = rpc.local_addr()?.port();
    // Solana's clients look for the WebSocket one port up.
    let ws = bind(options.ws_port.unwrap_or(port.wrapping_add(1)), "--ws-port")?;
    Ok((port, ws.local_addr()?.port()))
}

fn bind(port: u16, flag: &str) -> Result<TcpListener> {
    TcpListener::bind((HOST, port))
        .with_context(|| format!("cannot use port {port}; stop what holds it, or change {flag}"))
}
