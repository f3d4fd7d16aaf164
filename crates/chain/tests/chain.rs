//! The chain as the TypeScript code uses it: a child process with a pipe at each end.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const PROGRAM: &str = "metaqbxxUerdq28cj1RbAWkYQm3ybzjb6a8bt518x1s";
const PROGRAM_FILE: &str = "../../target/deploy/outside/token_metadata.so";
const AUTHORITY: &str = "SysvarC1ock11111111111111111111111111111111";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_trine-chain"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Waits for the ready line, and returns the RPC's host and port.
fn ready(chain: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(chain.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let urls: Value = serde_json::from_str(&line).expect("the chain did not start");
    let port = |name: &str, prefix| {
        urls[name].as_str().unwrap().strip_prefix(prefix).unwrap().parse::<u16>().unwrap()
    };
    let rpc_port = port("rpcUrl", "http://127.0.0.1:");
    assert_eq!(port("wsUrl", "ws://127.0.0.1:"), rpc_port + 1);
    format!("127.0.0.1:{rpc_port}")
}

fn parsed_account(rpc: &str, address: &Value) -> Value {
    let params = json!([address, { "encoding": "jsonParsed" }]);
    let body = json!({ "jsonrpc": "2.0", "id": 1, "method": "getAccountInfo", "params": params });
    let body = body.to_string();
    let mut stream = TcpStream::connect(rpc).unwrap();
    let headers = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
    write!(stream, "POST / HTTP/1.0\r\nHost: {rpc}\r\n{headers}\r\n\r\n{body}").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let reply: Value = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
    reply["result"]["value"]["data"]["parsed"]["info"].clone()
}

/// Waits with stdin still open, since `Child::wait` would close it and so stop the chain.
fn exit_code(chain: &mut Child) -> Option<i32> {
    let _stdin = chain.stdin.take();
    chain.wait().unwrap().code()
}

fn refusal(arguments: &[&str]) -> String {
    let mut chain = spawn(arguments);
    let _stdin = chain.stdin.take();
    let output = chain.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_serves_an_upgradeable_program_until_stdin_closes() {
    let program = format!("{PROGRAM}={PROGRAM_FILE}");
    let mut chain = spawn(&["--program", &program, "--authority", AUTHORITY]);
    let rpc = ready(&mut chain);
    let data_address = &parsed_account(&rpc, &json!(PROGRAM))["programData"];
    assert_eq!(parsed_account(&rpc, data_address)["authority"], AUTHORITY);

    drop(chain.stdin.take());
    assert_eq!(exit_code(&mut chain), Some(0));
}

#[test]
fn a_signal_stops_it_cleanly() {
    for signal in ["INT", "TERM"] {
        let mut chain = spawn(&[]);
        ready(&mut chain);
        let kill = format!("kill -{signal} {}", chain.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(exit_code(&mut chain), Some(0), "{signal}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(refusal(&["--port", &port]).contains(&format!("cannot use port {port}")));
}

#[test]
fn bad_arguments_are_named() {
    let not_a_program = format!("--program={PROGRAM}=Cargo.toml");
    assert!(refusal(&[&not_a_program]).contains("Cargo.toml is not a program"));
    assert!(refusal(&["--authority", "me"]).contains("--authority needs an address"));
    assert!(refusal(&["--port"]).contains("--port needs a port"));
    assert!(refusal(&["--host", "x"]).contains("no option --host"));
}
