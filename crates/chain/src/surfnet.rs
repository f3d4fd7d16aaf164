//! Surfpool's run loop, on threads of its own.

use std::thread;

use anyhow::{Result, anyhow, bail};
use crossbeam_channel::Receiver;
use surfpool_core::runloops::start_local_surfnet_runloop;
use surfpool_core::surfnet::locker::SurfnetSvmLocker;
use surfpool_core::surfnet::svm::{SurfnetSvm, SurfnetSvmConfig};
use surfpool_types::{RpcConfig, SimnetConfig, SimnetEvent, SurfpoolConfig};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::options::Options;
use crate::ports::{self, HOST};

pub struct Surfnet {
    pub rpc_url: String,
    pub ws_url: String,
    pub svm: SurfnetSvmLocker,
    news: UnboundedReceiver<News>,
}

enum News {
    Started,
    Stopped(String),
}

impl Surfnet {
    pub async fn start(options: &Options) -> Result<Self> {
        let config = config(options)?;
        let rpc_url = format!("http://{}", config.rpc.get_rpc_base_url());
        let ws_url = format!("ws://{}", config.rpc.get_ws_base_url());
        let (svm, events, geyser_events) = SurfnetSvm::new(SurfnetSvmConfig {
            slot_time: options.slot_ms,
            // Profiling runs every transaction again for each of its instructions.
            instruction_profiling_enabled: false,
            ..Default::default()
        })
        .map_err(|error| anyhow!("cannot set up the VM: {error}"))?;
        let svm = SurfnetSvmLocker::new(svm);

        let (report, mut news) = mpsc::unbounded_channel();
        let (looped_svm, report_end) = (svm.clone(), report.clone());
        let runtime = tokio::runtime::Handle::current();
        thread::spawn(move || drain(&events, &report));
        let run_loop = thread::spawn(move || {
            let (commands, queue) = crossbeam_channel::unbounded();
            let run =
                start_local_surfnet_runloop(looped_svm, config, commands, queue, geyser_events);
            runtime.block_on(run).map_err(|error| error.to_string())
        });
        thread::spawn(move || {
            let reason = match run_loop.join() {
                Ok(Ok(())) => "it was told to over RPC".to_owned(),
                Ok(Err(error)) => error,
                Err(_) => "Surfpool panicked".to_owned(),
            };
            report_end.send(News::Stopped(reason)).ok();
        });

        if let Some(News::Stopped(reason)) = news.recv().await {
            bail!("the chain did not start: {reason}");
        }
        Ok(Self { rpc_url, ws_url, svm, news })
    }

    /// Waits for the run loop to end, and gives the reason.
    pub async fn stopped(&mut self) -> String {
        match self.news.recv().await {
            Some(News::Stopped(reason)) => reason,
            _ => "Surfpool gave no reason".to_owned(),
        }
    }
}

fn config(options: &Options) -> Result<SurfpoolConfig> {
    let (port, ws_port) = ports::choose(options)?;
    Ok(SurfpoolConfig {
        simnets: vec![SimnetConfig {
            offline_mode: true,
            remote_rpc_url: None,
            slot_time: options.slot_ms,
            instruction_profiling_enabled: false,
            ..Default::default()
        }],
        rpc: RpcConfig {
            bind_host: HOST.to_string(),
            bind_port: port,
            ws_port,
            ..Default::default()
        },
        ..Default::default()
    })
}

/// Surfpool stalls once its event channel is full.
fn drain(events: &Receiver<SimnetEvent>, report: &UnboundedSender<News>) {
    for event in events {
        let news = match event {
            SimnetEvent::CoreStarted(_) => News::Started,
            SimnetEvent::Aborted(reason) => News::Stopped(reason),
            _ => continue,
        };
        report.send(news).ok();
    }
}
