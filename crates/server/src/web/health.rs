//! For whoever watches the server.

use std::sync::LazyLock;
use std::time::Duration;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use super::site::Site;
use crate::platform::{Failure, Result};

const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];
const DATABASE_DEADLINE: Duration = Duration::from_secs(5);

/// The process's metrics; the first call begins to collect them.
pub(crate) fn recorder() -> &'static PrometheusHandle {
    static HANDLE: LazyLock<PrometheusHandle> = LazyLock::new(|| {
        let builder = PrometheusBuilder::new()
            .set_buckets(&BUCKETS)
            .expect("there are buckets");
        let recorder = builder.build_recorder();
        let handle = recorder.handle();
        let _ = metrics::set_global_recorder(recorder);
        handle
    });
    &HANDLE
}

/// Whether the server can take moves
///
/// While it answers 503, every clock stands.
#[utoipa::path(get, path = "/healthz", tag = "hosting", responses((status = OK, body = String)))]
pub(crate) async fn health(State(site): State<Site>) -> Result<&'static str> {
    if let Some(cause) = site.db.troubles().any() {
        return Err(Failure::Busy(cause.into()));
    }
    if site.clock.stands() {
        return Err(Failure::Busy("The database cannot be written.".into()));
    }
    let read = tokio::time::timeout(DATABASE_DEADLINE, site.db.ping()).await;
    read.map_err(|_| Failure::Busy("The database does not answer.".into()))??;
    Ok("ok\n")
}

/// Metrics in Prometheus's text format
#[utoipa::path(get, path = "/metrics", tag = "hosting", responses((status = OK, body = String)))]
pub(crate) async fn figures(State(site): State<Site>) -> impl IntoResponse {
    metrics::gauge!("yavali_sockets").set(site.quotas.open_sockets() as f64);
    if let Some(bytes) = resident_bytes() {
        metrics::gauge!("process_resident_memory_bytes").set(bytes);
    }
    (
        [(header::CONTENT_TYPE, "text/plain; version=0.0.4")],
        recorder().render(),
    )
}

/// Known on Linux only.
fn resident_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
}
