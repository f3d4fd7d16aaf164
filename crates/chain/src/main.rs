//! An offline Solana chain on loopback. It starts empty and keeps nothing when it stops.

mod options;
mod ports;
mod programs;
mod surfnet;

use std::process::ExitCode;
use std::{env, io, thread};

use anyhow::{Result, bail};
use serde_json::json;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::oneshot;

use options::{Options, USAGE};
use surfnet::Surfnet;

// Surfpool blocks in place, which a single-threaded runtime forbids.
#[tokio::main(worker_threads = 1)]
async fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match serve(&arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("trine-chain: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(arguments: &[String]) -> Result<()> {
    let options = Options::parse(arguments)?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;

    let mut surfnet = Surfnet::start(&options).await?;
    for program in &options.programs {
        programs::load(&surfnet.svm, program, options.authority)?;
    }
    println!("{}", json!({ "rpcUrl": surfnet.rpc_url, "wsUrl": surfnet.ws_url }));

    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
        _ = stdin_closed() => Ok(()),
        reason = surfnet.stopped() => bail!("the chain stopped: {reason}"),
    }
}

/// A parent that is killed outright sends no signal, but its end of the pipe closes.
fn stdin_closed() -> oneshot::Receiver<io::Result<u64>> {
    let (closed, receiver) = oneshot::channel();
    // Tokio's own stdin would hold up the runtime's shutdown until the next line arrived.
    thread::spawn(|| closed.send(io::copy(&mut io::stdin(), &mut io::sink())));
    receiver
}
