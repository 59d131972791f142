//! A running HTP program, as its controller sees it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::Entrant;

pub struct Program {
    child: Child,
    input: ChildStdin,
    /// Its output, read on another thread so that waiting can time out.
    lines: Receiver<String>,
    timeout: Duration,
}

impl Program {
    /// Starts the program and sends its set-up lines.
    pub fn start(entrant: &Entrant, seed: u32, timeout: Duration) -> Result<Self> {
        let command = entrant.command.replace("{seed}", &seed.to_string());
        let words = shlex::split(&command).context("its quotes do not match")?;
        let (name, arguments) = words.split_first().context("it is empty")?;
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().expect("stdin is piped");
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut program = Self { child, input, lines, timeout };
        program.ask("name")?;
        for line in &entrant.setup {
            program.ask(line)?;
        }
        Ok(program)
    }

    /// Sends a command and returns the first line of a successful reply.
    pub fn ask(&mut self, command: &str) -> Result<String> {
        self.exchange(command).with_context(|| format!("asked \"{command}\""))
    }

    fn exchange(&mut self, command: &str) -> Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes()).context("it exited")?;
        let mut reply = self.read_line()?;
        while !reply.starts_with(['=', '?']) {
            reply = self.read_line()?;
        }
        while !self.read_line()?.trim().is_empty() {}
        match reply.split_at(1) {
            ("=", text) => Ok(text.trim().to_owned()),
            (_, error) => bail!("it refused: {}", error.trim()),
        }
    }

    fn read_line(&self) -> Result<String> {
        self.lines.recv_timeout(self.timeout).map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("it was silent for {:?}", self.timeout),
            RecvTimeoutError::Disconnected => anyhow!("it exited"),
        })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either call fails only if the process is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
