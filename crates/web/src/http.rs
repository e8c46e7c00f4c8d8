//! Requests to the boards. An `XMLHttpRequest` has its own time limit, and can be looked at without a callback.

use arcade::{HttpRequest, HttpResponse};
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{XmlHttpRequest, XmlHttpRequestResponseType};

pub struct Fetch {
    id: u32,
    /// `None` if the browser would not send it.
    sent: Option<XmlHttpRequest>,
}

impl Fetch {
    pub fn start(request: &HttpRequest) -> Self {
        Self { id: request.id, sent: send(request).ok() }
    }

    /// `None` until it is over.
    pub fn response(&self) -> Option<HttpResponse> {
        let Some(sent) = &self.sent else { return Some(HttpResponse { id: self.id, status: 0, body: Vec::new() }) };
        (sent.ready_state() == XmlHttpRequest::DONE).then(|| HttpResponse {
            id: self.id,
            status: sent.status().unwrap_or(0),
            body: sent.response().map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default(),
        })
    }
}

fn send(request: &HttpRequest) -> Result<XmlHttpRequest, JsValue> {
    let sent = XmlHttpRequest::new()?;
    sent.open(request.method, &request.url)?;
    sent.set_timeout(HttpRequest::TIMEOUT.as_millis() as u32);
    sent.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
    if let Some(authorization) = &request.authorization {
        sent.set_request_header("authorization", authorization)?;
    }
    sent.send_with_opt_u8_array(Some(&request.body)).map(|()| sent)
}
