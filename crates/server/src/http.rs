//! Accepts connections, answers requests, and hands sockets on.

use crate::{
    State,
    addresses::Resource,
    connection,
    limits::{GREETING_TIME, HTTP_TIME, MAX_CONNECTIONS, MAX_HEAD_BYTES},
    page::{HTML, TEXT},
};
use bytes::Bytes;
use coilfire_net::RoomCode;
use http_body_util::Full;
use hyper::{
    Method, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
    upgrade::OnUpgrade,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{
    convert::Infallible,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

/// After a failure to accept, such as for want of file handles.
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);

/// A request that has been answered with the switch to a socket.
struct Upgrade {
    pending: OnUpgrade,
    code: Result<RoomCode, String>,
    /// The client's address, if a proxy has named it.
    forwarded: Option<IpAddr>,
}

pub async fn accept(listener: TcpListener, state: Arc<State>) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = state.stopping() => return,
        };
        match (accepted, places.clone().try_acquire_owned()) {
            (Ok((stream, peer)), Ok(place)) => {
                let state = state.clone();
                tokio::spawn(async move {
                    serve(stream, peer.ip().to_canonical(), &state).await;
                    drop(place);
                });
            }
            (Ok(_), Err(_)) => state.metrics.refusals.add(1),
            (Err(error), _) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, state: &Arc<State>) -> Option<()> {
    // A proxy speaks for many, and each of those is counted instead.
    let is_proxy = peer.is_loopback() || state.config.proxies.contains(&peer);
    let claim = (!is_proxy).then(|| state.addresses.claim(peer, Resource::Connection));
    let _claim = claim.transpose().inspect_err(|_| state.metrics.refusals.add(1)).ok()?;
    stream.set_nodelay(true).ok()?;
    let Upgrade { pending, code, forwarded } = Box::pin(answer_requests(stream, state)).await?;
    // The bare stream is quicker than the one that hyper wraps it in.
    let parts = pending.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let address = if is_proxy { forwarded } else { Some(peer) };
    let claim =
        address.filter(|_| is_proxy).map(|it| state.addresses.claim(it, Resource::Connection));
    let claim = claim.transpose();
    let code = claim.as_ref().map_err(String::clone).and(code);
    connection::serve(parts.io.into_inner(), parts.read_buf.into(), code, address, state).await;
    Some(())
}

async fn answer_requests(stream: TcpStream, state: &State) -> Option<Upgrade> {
    let upgrade = Mutex::new(None);
    let service = service_fn(|request| {
        let response = respond(request, state, &mut crate::lock(&upgrade));
        async { Ok::<_, Infallible>(response) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(GREETING_TIME).max_buf_size(MAX_HEAD_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    timeout(HTTP_TIME, connection).await.ok()?.ok()?;
    upgrade.into_inner().ok()?
}

fn respond(mut request: Request, state: &State, upgrade: &mut Option<Upgrade>) -> Response {
    let text = |status, text: String| reply(status, TEXT, text.into());
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return text(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are served\n".into());
    }
    let path = request.uri().path();
    if let Some(code) = path.strip_prefix("/rooms/") {
        let code = code.parse::<RoomCode>().map_err(|error| error.to_string());
        let Ok(response) = create_response_with_body(&request, Full::default) else {
            return text(StatusCode::BAD_REQUEST, "A room takes only a WebSocket\n".into());
        };
        let forwarded =
            request.headers().get("x-real-ip").and_then(|it| it.to_str().ok()?.parse().ok());
        *upgrade = Some(Upgrade { pending: hyper::upgrade::on(&mut request), code, forwarded });
        return response;
    }
    match (path, &state.config.page) {
        ("/health", _) => text(StatusCode::OK, "ok\n".into()),
        ("/metrics", _) => {
            reply(StatusCode::OK, "text/plain; version=0.0.4", state.metrics.text().into())
        }
        ("/" | "/index.html", None) => {
            reply(StatusCode::OK, HTML, include_str!("no_page.html").into())
        }
        (_, page) => match page.as_ref().and_then(|page| page.get(path)) {
            Some((media_type, bytes)) => reply(StatusCode::OK, media_type, bytes),
            None => text(StatusCode::NOT_FOUND, "Not found\n".into()),
        },
    }
}

fn reply(status: StatusCode, media_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
