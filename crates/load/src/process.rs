//! What a process has used. Known on Linux only.

/// By its id.
#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    fn read(self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0)).ok()
    }

    pub fn peak_megabytes(self) -> Option<u64> {
        let status = self.read("status")?;
        let line = status.lines().find_map(|it| it.strip_prefix("VmHWM:"))?;
        let kibibytes: u64 = line.trim().strip_suffix(" kB")?.parse().ok()?;
        Some(kibibytes * 1024 / 1_000_000)
    }

    pub fn processor_seconds(self) -> Option<f64> {
        let stat = self.read("stat")?;
        let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks = user_and_system.filter_map(|ticks| ticks.parse::<f64>().ok());
        Some(ticks.sum::<f64>() / 100.0)
    }
}
