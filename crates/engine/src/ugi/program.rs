//! Another program, with all that it starts: an engine is often the child of a wrapper script.

use std::io;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

pub(super) use self::family::Program;

/// Starts a program with its input and output piped. It is ended when it is dropped.
pub(super) fn start(mut command: Command) -> io::Result<(Program, ChildStdin, ChildStdout)> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = Program::spawn(command)?;
    let (input, output) = program.pipes().expect("both are piped");
    Ok((program, input, output))
}

#[cfg(not(windows))]
mod family {
    use std::process::Child;

    use super::*;

    /// Reads a process group's number, and kills the group once its own input ends. The system
    /// ends that input however this process goes, which no signal handler could promise.
    #[cfg(unix)]
    const WARDEN: &str = "trap '' HUP INT TERM; read group && { read _; kill -s KILL -- -$group; }";

    pub(in crate::ugi) struct Program {
        child: Child,
        warden: Option<Child>,
    }

    impl Program {
        #[cfg(unix)]
        pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
            use std::io::Write;
            use std::os::unix::process::CommandExt;

            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", WARDEN]).process_group(0);
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            // A system with no shell has no wrapper scripts either.
            let Ok(mut warden) = shell.spawn() else {
                return command.spawn().map(|child| Self {
                    child,
                    warden: None,
                });
            };
            let child = command
                .process_group(0)
                .spawn()
                .inspect_err(|_| _ = warden.wait())?;
            let told = warden
                .stdin
                .as_mut()
                .map(|input| writeln!(input, "{}", child.id()));
            let program = Self {
                child,
                warden: Some(warden),
            };
            told.transpose().map(|_| program)
        }

        #[cfg(not(unix))]
        pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
            command.spawn().map(|child| Self {
                child,
                warden: None,
            })
        }

        pub(super) fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.child.stdin.take().zip(self.child.stdout.take())
        }
    }

    impl Drop for Program {
        fn drop(&mut self) {
            // Waiting closes the warden's input. These fail only if the process has ended already.
            let _ = self.warden.as_mut().map(Child::wait);
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

#[cfg(windows)]
mod family {
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

    use super::*;

    /// The system ends a job's processes when its handle closes, however this process goes.
    pub(in crate::ugi) struct Program(Box<dyn ChildWrapper>);

    impl Program {
        pub(super) fn spawn(command: Command) -> io::Result<Self> {
            let mut command = CommandWrap::from(command);
            command.wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
        }

        pub(super) fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.0.stdin().take().zip(self.0.stdout().take())
        }
    }
}
